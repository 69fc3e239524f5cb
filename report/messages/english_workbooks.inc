#ifdef MAKE24_MESSAGE_HEADERS
#include "batch/formats/messages.hpp"
#else
    // ---- Workbooks, and the layout of a table
    {WorkbookError::too_large, "the workbook unpacks to over {0} MiB; save the sheet as CSV"},
    {WorkbookError::too_many_rows, "the sheet claims {0:count} rows, and no sheet has over {1:count}"},
    {WorkbookError::too_many_cells, "the workbook spans over {0:count} cells; save the sheet as CSV"},
    {WorkbookError::damaged_zip, "the workbook is damaged or cut short; save or download it again"},
    {WorkbookError::damaged_part, "the workbook is damaged in {0:quote}; save or download it again"},
    {WorkbookError::missing_part, "the workbook lacks {0:quote}; save it again as xlsx or CSV"},
    {WorkbookError::encrypted, "the file is locked with a password; save a copy without one"},
    {WorkbookError::other_zip, "this is a zip file but no xlsx workbook; unpack it, or save the sheet as xlsx or CSV"},
    {WorkbookError::open_document, "this is an OpenDocument file (ods); save the sheet as xlsx or CSV"},
    {WorkbookError::became_date, "the spreadsheet turned what was typed into the date or time {0:quote}; format the column as text, and type it again"},
    {WorkbookError::packed_in_browser, "this file is packed with gzip, zstd or xz; unpack it first"},
    {WorkbookError::no_room, "a sheet holds at most {0:count} rows and {1:count} columns; write CSV instead"},
    {TableNote::title, "took {0?line|lines} {0:and} for a title, as the header is on line {1}"},
    {TableNote::sheets_read, "read the {0?sheet|sheets} {0:quote:and}"},
    {TableNote::sheet_passed_over, "passed over the sheet {0:quote}: {1}"},
    {TableNote::sheet_hidden, "it is hidden"},
    {TableNote::in_sheet, "sheet {0:quote}: {1}"},
    {TableNote::long_header, "a line is longer than {0} MiB, which is too long for a header"},
    {TableNote::bad_delimiter, "'sep=' must name one ASCII character other than a quote, not {0:quote}"},
#endif

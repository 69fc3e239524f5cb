#ifdef MAKE24_MESSAGE_HEADERS
#include "batch/formats/messages.hpp"
#else
    // ---- Workbooks, and the layout of a table
    {WorkbookError::too_large, "工作簿解压后超过 {0} MiB；请把工作表另存为 CSV"},
    {WorkbookError::too_many_rows, "工作表声称有 {0:count} 行，但一张工作表最多只有 {1:count} 行"},
    {WorkbookError::too_many_cells, "工作簿的范围超过 {0:count} 个单元格；请把工作表另存为 CSV"},
    {WorkbookError::damaged_zip, "工作簿已损坏或不完整；请重新保存或下载"},
    {WorkbookError::damaged_part, "工作簿中的{0:quote}已损坏；请重新保存或下载"},
    {WorkbookError::missing_part, "工作簿缺少{0:quote}；请重新另存为 xlsx 或 CSV"},
    {WorkbookError::encrypted, "文件设有密码；请另存一份不带密码的副本"},
    {WorkbookError::other_zip, "这是 zip 文件，不是 xlsx 工作簿；请先解压，或把工作表另存为 xlsx 或 CSV"},
    {WorkbookError::open_document, "这是 OpenDocument（ods）文件；请把工作表另存为 xlsx 或 CSV"},
    {WorkbookError::became_date, "表格软件把输入的内容变成了日期或时间{0:quote}；请把该列设为文本格式后重新输入"},
    {WorkbookError::packed_in_browser, "这是 gzip、zstd 或 xz 压缩文件；请先解压"},
    {WorkbookError::no_room, "一张工作表最多容纳 {0:count} 行、{1:count} 列；请改用 CSV"},
    {TableNote::title, "表头在第 {1} 行，已把第 {0:and} 行当作标题"},
    {TableNote::sheets_read, "已读取工作表{0:quote:and}"},
    {TableNote::sheet_passed_over, "已跳过工作表{0:quote}：{1}"},
    {TableNote::sheet_hidden, "它是隐藏的"},
    {TableNote::in_sheet, "工作表{0:quote}：{1}"},
    {TableNote::long_header, "有一行超过 {0} MiB，不能作为表头"},
    {TableNote::bad_delimiter, "“sep=”后面必须是引号以外的单个 ASCII 字符，不能是{0:quote}"},
#endif

#include "batch/bytes/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <memory>

#include "batch/formats/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// No part of a workbook comes near this.
constexpr std::size_t kLongestName = 512;

/// What minizip takes for a file.
struct MemoryFile {
  std::string_view bytes;
  std::string written;  ///< what `bytes` views, in a file that is being made
  std::uint64_t at = 0;

  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

  static uLong read(void* /*opaque*/, void* stream, void* into, uLong size) {
    MemoryFile& file = of(stream);
    const std::size_t count = file.bytes.copy(static_cast<char*>(into), size, file.at);
    file.at += count;
    return count;
  }

  static uLong write(void* /*opaque*/, void* stream, const void* from, uLong size) {
    MemoryFile& file = of(stream);
    file.bytes = file.written.replace(file.at, size, static_cast<const char*>(from), size);
    file.at += size;
    return size;
  }

  static long seek(void* /*opaque*/, void* stream, ZPOS64_T offset, int origin) {
    MemoryFile& file = of(stream);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.at;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.bytes.size();
    if (offset > file.bytes.size()) return -1;
    file.at = offset;
    return 0;
  }

  zlib_filefunc64_def functions() {
    const auto succeed = [](void*, void*) { return 0; };
    return {.zopen64_file = [](void* opaque, const void*, int) { return opaque; },
            .zread_file = read,
            .zwrite_file = write,
            .ztell64_file = [](void*, void* stream) -> ZPOS64_T { return of(stream).at; },
            .zseek64_file = seek,
            .zclose_file = succeed,
            .zerror_file = succeed,
            .opaque = this};
  }
};

void require_sound(bool sound) {
  if (!sound) throw InputError(WorkbookError::damaged_zip);
}

/// Calls `visit(name, size)` while `archive` stands at each member that is wanted.
template <typename Visit>
void for_each_xml(unzFile archive, const Visit& visit) {
  int status = unzGoToFirstFile(archive);
  for (; status == UNZ_OK; status = unzGoToNextFile(archive)) {
    unz_file_info64 info{};
    std::array<char, kLongestName + 1> name{};
    require_sound(unzGetCurrentFileInfo64(archive, &info, name.data(), kLongestName, nullptr, 0,
                                          nullptr, 0) == UNZ_OK);
    const std::string lower = lower_case(name.data());
    if (!lower.ends_with(".xml") && !lower.ends_with(".rels")) continue;
    if ((info.flag & 1U) != 0) throw InputError(WorkbookError::encrypted);
    visit(name.data(), info.uncompressed_size);
  }
  require_sound(status == UNZ_END_OF_LIST_OF_FILE);
}

}  // namespace

std::vector<ZipMember> unzip_xml(std::string_view bytes, std::size_t most_bytes) {
  MemoryFile file{bytes};
  zlib_filefunc64_def functions = file.functions();
  const std::unique_ptr<void, decltype(&unzClose)> archive(unzOpen2_64("", &functions), unzClose);
  require_sound(archive != nullptr);

  std::uint64_t room = most_bytes;
  for_each_xml(archive.get(), [&](const char* /*name*/, std::uint64_t size) {
    if (size > room) throw InputError(WorkbookError::too_large, most_bytes >> 20U);
    room -= size;
  });

  // No more is unpacked than was claimed, so a false claim fails the checksum.
  std::vector<ZipMember> members;
  for_each_xml(archive.get(), [&](const char* name, std::uint64_t size) {
    std::string content(size, '\0');
    require_sound(unzOpenCurrentFile(archive.get()) == UNZ_OK);
    const int count =
        unzReadCurrentFile(archive.get(), content.data(), static_cast<unsigned>(size));
    require_sound(unzCloseCurrentFile(archive.get()) == UNZ_OK && count == std::ssize(content));
    members.push_back({name, std::move(content)});
  });
  return members;
}

std::string make_zip(std::span<const ZipMember> members) {
  MemoryFile file;
  zlib_filefunc64_def functions = file.functions();
  zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  if (archive == nullptr) throw std::bad_alloc();
  const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  const bool all_added = std::ranges::all_of(members, [&](const ZipMember& member) {
    return zipOpenNewFileInZip(archive, member.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                               Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
           zipWriteInFileInZip(archive, member.content.data(),
                               static_cast<unsigned>(member.content.size())) == ZIP_OK &&
           zipCloseFileInZip(archive) == ZIP_OK;
  });
  if (zipClose(archive, nullptr) != ZIP_OK || !all_added) throw std::bad_alloc();
  return std::move(file.written);
}

}  // namespace make24

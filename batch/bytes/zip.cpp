#include "batch/bytes/zip.hpp"

#include <dlfcn.h>
#include <zip.h>

#include <memory>

#include "batch/formats/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

// libzip brings OpenSSL with it, which would add half to the time that every run takes to start. So
// where the build knows the library's file, it is loaded by the first workbook.
#ifdef MAKE24_LIBZIP_FILE
void* libzip_function(const char* name) {
  static void* const kLibrary = dlopen(MAKE24_LIBZIP_FILE, RTLD_LAZY);
  void* const function = kLibrary == nullptr ? nullptr : dlsym(kLibrary, name);
  if (function == nullptr) throw InputError(WorkbookError::no_library, MAKE24_LIBZIP_FILE);
  return function;
}
#define LIBZIP(function) reinterpret_cast<decltype(&(function))>(libzip_function(#function))
#else
#define LIBZIP(function) (&(function))
#endif

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource source_of(std::string_view bytes) {
  ZipSource source(LIBZIP(zip_source_buffer_create)(bytes.data(), bytes.size(), 0, nullptr),
                   LIBZIP(zip_source_free));
  if (!source) throw std::bad_alloc();
  return source;
}

Archive open_archive(const ZipSource& source, int flags) {
  Archive archive(LIBZIP(zip_open_from_source)(source.get(), flags, nullptr), LIBZIP(zip_discard));
  if (!archive) throw InputError(WorkbookError::damaged_zip);
  LIBZIP(zip_source_keep)(source.get());  // the archive owns it too
  return archive;
}

/// No more is unpacked than was claimed. Reading on to the end is what tests the checksum.
std::string unpack(zip_t* archive, const zip_stat_t& member) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      LIBZIP(zip_fopen_index)(archive, member.index, 0), LIBZIP(zip_fclose));
  std::string content(member.size, '\0');
  char more = 0;
  if (!file || LIBZIP(zip_fread)(file.get(), content.data(), member.size) != std::ssize(content) ||
      LIBZIP(zip_fread)(file.get(), &more, 1) != 0) {
    throw InputError(WorkbookError::damaged_zip);
  }
  return content;
}

}  // namespace

std::vector<ZipMember> unzip_xml(std::string_view bytes, std::size_t most_bytes) {
  const Archive archive = open_archive(source_of(bytes), ZIP_RDONLY);
  std::vector<zip_stat_t> wanted;
  std::uint64_t room = most_bytes;
  zip_stat_t member;
  for (zip_uint64_t i = 0; LIBZIP(zip_stat_index)(archive.get(), i, 0, &member) == 0; ++i) {
    const std::string name = lower_case(member.name);
    if (!name.ends_with(".xml") && !name.ends_with(".rels")) continue;
    if (member.encryption_method != ZIP_EM_NONE) throw InputError(WorkbookError::encrypted);
    if (member.size > room) throw InputError(WorkbookError::too_large, most_bytes >> 20U);
    room -= member.size;
    wanted.push_back(member);
  }
  std::vector<ZipMember> members;
  for (const zip_stat_t& each : wanted) members.push_back({each.name, unpack(archive.get(), each)});
  return members;
}

std::string make_zip(std::span<const ZipMember> members) {
  constexpr zip_uint16_t kFirstOfJanuary1980 = 0x21;
  constexpr zip_uint32_t kUsualLevel = 6;
  const auto require = [](bool done) {
    if (!done) throw std::bad_alloc();  // nothing else fails in memory
  };
  const ZipSource file = source_of({});
  Archive archive = open_archive(file, ZIP_TRUNCATE);
  for (const ZipMember& member : members) {
    ZipSource content = source_of(member.content);
    const zip_int64_t i =
        LIBZIP(zip_file_add)(archive.get(), member.name.c_str(), content.get(), 0);
    require(i >= 0);
    std::ignore = content.release();
    require(LIBZIP(zip_file_set_dostime)(archive.get(), i, 0, kFirstOfJanuary1980, 0) == 0 &&
            LIBZIP(zip_set_file_compression)(archive.get(), i, ZIP_CM_DEFLATE, kUsualLevel) == 0);
  }
  require(LIBZIP(zip_close)(archive.get()) == 0);
  std::ignore = archive.release();

  zip_stat_t made;
  require(LIBZIP(zip_source_stat)(file.get(), &made) == 0 &&
          LIBZIP(zip_source_open)(file.get()) == 0);
  std::string bytes(made.size, '\0');
  require(LIBZIP(zip_source_read)(file.get(), bytes.data(), made.size) == std::ssize(bytes));
  return bytes;
}

}  // namespace make24

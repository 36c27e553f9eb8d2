#include "tests/support/files.h"

namespace warren::test {

std::filesystem::path sourcePath(const std::string& relative) {
    return std::filesystem::path(WARREN_SOURCE_DIR) / relative;
}

} // namespace warren::test

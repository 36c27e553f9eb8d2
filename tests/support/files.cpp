#include "tests/support/files.h"

#include "core/io/project_file.h"

#include <fstream>
#include <sstream>

namespace warren::test {

std::string readText(const std::filesystem::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

Project loadProject(const std::filesystem::path& file) {
    auto project = readProject(readText(file), file.string());
    if (!project) {
        throw std::runtime_error(project.error().message());
    }
    return std::move(*project);
}

Project loadCase(const std::string& name) {
    return loadProject(sourcePath("tests/data/cases/" + name + ".warren"));
}

} // namespace warren::test

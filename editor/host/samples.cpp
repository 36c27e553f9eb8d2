#include "editor/host/samples.h"

#include "editor/host/files.h"

#include <QDir>

namespace warren {

std::vector<Sample> bundledSamples() {
    std::vector<Sample> samples;
    for (const QFileInfo& file : QDir(":/samples").entryInfoList({"*.warren"}, QDir::Files, QDir::Name)) {
        samples.insert(file.baseName() == "crypt" ? samples.begin() : samples.end(),
                       {file.filePath(), loadProject(file.filePath()).value()});
    }
    return samples;
}

} // namespace warren

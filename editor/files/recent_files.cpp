#include "editor/files/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace warren {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecentFiles = 10;

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberRecentFile(const QString& path) {
    QSettings settings;
    QStringList paths = settings.value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(recentKey, paths.mid(0, mostRecentFiles));
}

void forgetRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace warren

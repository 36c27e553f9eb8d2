#pragma once

#include <QStringList>

namespace warren {

/// The newest first, without those that are gone.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

} // namespace warren

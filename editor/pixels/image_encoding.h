#pragma once

#include <QImage>

#include <string>

namespace warren {

/// Lightly compressed, for speed, and the same on any screen.
std::string pngOf(QImage image);
/// Likewise the same on any screen. Empty if Qt's JPEG plugin is missing.
std::string jpegOf(QImage image);

} // namespace warren

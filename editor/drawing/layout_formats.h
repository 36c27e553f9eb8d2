#pragma once

#include "core/model/keywords.h"
#include "editor/drawing/picture.h"

namespace warren {

enum class LayoutFormat : std::uint8_t { Json, Png, Svg };
/// These are also the files' endings.
template <>
inline constexpr auto keywords<LayoutFormat> = wordList("json", "png", "svg");

/// By its ending, in any case.
std::optional<LayoutFormat> layoutFormatOf(const QString& fileName);

/// The bytes of the file. Pictures need a QGuiApplication.
QByteArray encodeLayout(const Layout& layout, LayoutFormat format, const PictureOptions& options = {});

} // namespace warren

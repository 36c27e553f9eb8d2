#pragma once

#include "core/pipeline/generator.h"
#include "editor/drawing/map_picture.h"

namespace warren {

enum class LayoutFormat : std::uint8_t { Json, Png, Svg };
/// These are also the files' endings.
template <>
inline constexpr auto keywords<LayoutFormat> = wordList("json", "png", "svg");

/// By its ending, in any case.
std::optional<LayoutFormat> layoutFormatOf(const QString& fileName);

/// The bytes of the file, for a floor that `Generator::generate` found. Pictures need a QGuiApplication.
QByteArray encodeLayout(const Outcome& outcome, LayoutFormat format, const PictureOptions& options = {});

} // namespace warren

#pragma once

class QWidget;

namespace warren {

class TemplateCanvas;

inline constexpr int greatestBrushSize = 16;

/// The settings of the current tool, for the end of the toolbar: brush size, or the socket and length of new doors.
QWidget* makeToolOptionsBar(TemplateCanvas& canvas);

} // namespace warren

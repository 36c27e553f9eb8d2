#pragma once

#include <QWidget>

namespace warren {

class TemplateCanvas;

inline constexpr int greatestBrushSize = 16;

/// The settings of the current tool, for the end of the toolbar: brush size, the socket and length of new doors, or
/// buttons for `selectionActions`.
QWidget* makeToolOptionsBar(TemplateCanvas& canvas, const QList<QAction*>& selectionActions);

} // namespace warren

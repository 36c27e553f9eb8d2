#pragma once

class QWidget;

namespace warren {

class SweepSession;

/// Beside the gallery: every chart in one scrolling column.
QWidget* makeChartColumn(SweepSession& session);

} // namespace warren

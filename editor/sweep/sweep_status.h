#pragma once

class QWidget;

namespace warren {

class SweepSession;

/// Above the gallery: a warning when it is stale, how far the sweep has got, and a button to lift each filter.
QWidget* makeSweepStatus(SweepSession& session);

} // namespace warren

#pragma once

#include "editor/drawing/layout_formats.h"
#include "editor/generation/generation_controller.h"
#include "editor/workbench/workbench.h"

#include <QThreadPool>

namespace warren {

/// Writes the layout on show to a file, on a worker thread, with the bytes that `warren generate` would give.
class FloorSaver : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to the window of `anchor`.
    FloorSaver(Workbench& workbench, const GenerationController& controller, QWidget* anchor);

    /// Asks where, offering these formats. A picture shows the current floor; a layout file holds them all.
    void ask(const QString& title, const std::vector<LayoutFormat>& formats);

private:
    void save(const Outcome& outcome, const PictureOptions& options, LayoutFormat format, const QString& path);

    Workbench& workbench_;
    const GenerationController& controller_;
    QWidget* anchor_;
    /// One thread, so that saves land in order. Its destructor lets the last one finish.
    QThreadPool pool_;
};

} // namespace warren

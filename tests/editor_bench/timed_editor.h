#pragma once

#include "editor/app/main_window.h"
#include "editor/generation/generation_controller.h"

namespace warren::bench {

/// The real window at 1366x768, and the things that a designer waits for in it.
class TimedEditor : public QObject {
public:
    TimedEditor();

    /// These return once the new floor has been painted in the preview.
    void open(const QString& path);
    void nextSeed();
    /// Clicks with the brush, making a pit in the open floor of the largest template.
    void edit();
    void undo();

    /// Does something and lets all that follows from it finish. Returns the longest that input had to wait, in ms.
    double holdOf(const std::function<void()>& cause);
    void trigger(const QString& actionId) { workbench_.actions().find(actionId)->trigger(); }

    /// Shows the largest template with the brush in hand. False if it has no open floor for `edit`.
    bool pickUpBrush();
    /// Returns once the page has all its content, fitted in view.
    Canvas& show(const QString& page);
    /// Where `edit` clicks, on the canvas.
    QPointF target() const { return target_; }
    Workbench& workbench() { return workbench_; }
    FileKeeper& files() { return window_.files(); }
    const Generated& generated() const { return *generation_.latest(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void awaitPreview(const std::function<void()>& cause);

    MainWindow window_;
    Workbench& workbench_;
    GenerationController& generation_;
    QPointF target_;
    bool previewIsCurrent_ = false;
};

} // namespace warren::bench

#pragma once

#include "editor/forms/button_row.h"
#include "editor/sweep/sweep_session.h"
#include "editor/workbench/workbench.h"

class QLineEdit;

namespace warren {

/// The range of seeds, the buttons that start and stop, and the order.
class SweepToolbar : public ButtonRow {
    Q_OBJECT

public:
    SweepToolbar(Workbench& workbench, SweepSession& session);

    /// Call it once the page's actions exist.
    void addControls();
    /// Sweeps the range that is typed, or says what is wrong with it.
    void startSweep();

private:
    QLineEdit* makeSeedBox(const QString& name, const QString& text);
    QWidget* makeSortChooser();

    Workbench& workbench_;
    SweepSession& session_;
    QLineEdit* first_;
    QLineEdit* last_;
};

} // namespace warren

#pragma once

#include "editor/generation/generation_controller.h"
#include "editor/workbench/workbench.h"

class QLabel;
class QLineEdit;

namespace warren {

/// The project's seed, the actions that generate, and how the last run went. Make it after those actions.
class SeedBar : public QWidget {
    Q_OBJECT

public:
    SeedBar(Workbench& workbench, const GenerationController& controller);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSeed();
    void takeTypedSeed();

    Document& document_;
    QLineEdit* box_;
    QLabel* summary_;
};

/// A random seed other than `current`, short enough to read out or type.
Seed freshSeed(Seed current);
/// One undo step, so that a floor which was passed over can be had back.
void changeSeed(Document& document, Seed seed);
/// To the next seed or the one before, stopping at the ends.
void stepSeed(Document& document, bool forwards);

} // namespace warren

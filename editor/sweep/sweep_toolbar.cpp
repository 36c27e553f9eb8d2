#include "editor/sweep/sweep_toolbar.h"

#include "core/sweep/sweep_wording.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/sweep/sweep_look.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace warren {

SweepToolbar::SweepToolbar(Workbench& workbench, SweepSession& session)
    : workbench_(workbench), session_(session), first_(makeSeedBox("sweep.first", "1")),
      last_(makeSeedBox("sweep.last", "1000")) {
    first_->setAccessibleName(tr("First seed"));
    last_->setAccessibleName(tr("Last seed"));
}

void SweepToolbar::addControls() {
    const ActionRegistry& actions = workbench_.actions();
    auto* descending = new QToolButton;
    descending->setDefaultAction(actions.find("sweep.descending"));
    descending->setFocusPolicy(Qt::NoFocus);

    addControl(plainLabel(tr("Seeds")));
    addControl(first_);
    addControl(plainLabel(tr("to")));
    addControl(last_);
    addButton(actions.find("sweep.start"));
    addButton(actions.find("sweep.cancel"));
    addStretch();
    addControl(plainLabel(tr("Sort")));
    addControl(makeSortChooser());
    addControl(descending);
    addButton(actions.find("sweep.starredOnly"));
}

QLineEdit* SweepToolbar::makeSeedBox(const QString& name, const QString& text) {
    auto* box = new QLineEdit(text, this);
    box->setObjectName(name);
    box->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\s*[0-9]{0,20}\s*)"), box));
    settleInPanel(*box);
    box->setFixedWidth(fontMetrics().horizontalAdvance('0') * 9);
    connect(box, &QLineEdit::returnPressed, this, &SweepToolbar::startSweep);
    return box;
}

QWidget* SweepToolbar::makeSortChooser() {
    auto* chooser = new QComboBox;
    chooser->setObjectName("sweep.sort");
    chooser->setAccessibleName(tr("Sort by"));
    chooser->addItems({tr("Seed"), tr("Verdict")});
    for (const Measure measure : allMeasures) {
        chooser->addItem(qtText(labelOf(measure)), static_cast<int>(measure));
    }
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, chooser](int index) {
        const QVariant measure = chooser->currentData();
        session_.setOrder({measure.isValid() ? std::optional(static_cast<Measure>(measure.toInt())) : std::nullopt,
                           index == 1, session_.seeds().order().descending});
    });
    return chooser;
}

void SweepToolbar::startSweep() {
    const auto first = parseSeed(first_->text().trimmed().toStdString());
    const auto last = parseSeed(last_->text().trimmed().toStdString());
    if (!first || !last) {
        workbench_.notify(tr("A seed is a whole number from 0 to %1.").arg(UINT64_MAX));
    } else if (*last < *first) {
        workbench_.notify(tr("The last seed must not be less than the first."));
    } else if (static_cast<std::uint64_t>(*last) - static_cast<std::uint64_t>(*first) >= SweepSession::mostSeeds) {
        workbench_.notify(tr("The gallery holds up to %1. The command “warren sweep” takes any number.")
                              .arg(shownSeedCount(SweepSession::mostSeeds)));
    } else {
        // Ctrl+Z is the project's again.
        first_->setModified(false);
        last_->setModified(false);
        session_.start({{*first, *last}});
    }
}

} // namespace warren

#include "editor/map/seed_bar.h"

#include "core/model/random.h"
#include "core/sweep/sweep.h"
#include "editor/forms/button_row.h"
#include "editor/forms/widgets.h"
#include "editor/map/map_wording.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace warren {

Seed freshSeed(Seed current) {
    Random random(Seed{QRandomGenerator::global()->generate64()});
    Seed seed = current;
    while (seed == current) {
        seed = Seed{static_cast<std::uint64_t>(random.between(1, 999'999))};
    }
    return seed;
}

void changeSeed(Document& document, Seed seed) {
    Project project = document.committed();
    project.seed = seed;
    document.apply(QObject::tr("Change Seed"), std::move(project));
}

void stepSeed(Document& document, bool forwards) {
    const auto seed = static_cast<std::uint64_t>(document.committed().seed);
    if (seed != (forwards ? UINT64_MAX : 0)) {
        changeSeed(document, Seed{forwards ? seed + 1 : seed - 1});
    }
}

SeedBar::SeedBar(Workbench& workbench, const GenerationController& controller)
    : document_(workbench.document()), box_(new QLineEdit), summary_(plainLabel({}, "muted")) {
    box_->setObjectName("seedBox");
    box_->setToolTip(tr("The same project and seed always give the same floor. Up and Down step through seeds."));
    box_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\s*[0-9]{0,20}\s*)"), box_));
    settleInPanel(*box_);
    box_->setFixedWidth(fontMetrics().horizontalAdvance('0') * 12);
    box_->installEventFilter(this);
    summary_->setObjectName("runSummary");
    auto* label = new QLabel(tr("Seed"));
    label->setBuddy(box_);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(4);
    row->addWidget(label);
    row->addWidget(box_);
    for (const char* id : {"map.newSeed", "map.generate", "map.cancel"}) {
        row->addWidget(labelledButton(workbench.actions().find(id)));
    }
    row->addSpacing(6);
    row->addWidget(summary_, 1);

    connect(box_, &QLineEdit::editingFinished, this, &SeedBar::takeTypedSeed);
    // A seed that is typed and not yet entered is the one that F5 means.
    connect(workbench.actions().find("map.generate"), &QAction::triggered, this, &SeedBar::takeTypedSeed);
    connect(&document_, &Document::committedChanged, this, &SeedBar::showSeed);
    connect(&controller, &GenerationController::changed, this,
            [this, &controller] { summary_->setText(runSummary(controller)); });
    showSeed();
}

void SeedBar::showSeed() {
    box_->setEnabled(document_.isOpen());
    box_->setText(QString::number(static_cast<qulonglong>(document_.committed().seed)));
}

void SeedBar::takeTypedSeed() {
    if (!box_->isModified()) {
        return;
    }
    if (const auto seed = parseSeed(box_->text().trimmed().toStdString())) {
        changeSeed(document_, *seed);
    } else {
        document_.refuse(tr("A seed is a whole number from 0 to %1.").arg(UINT64_MAX));
    }
    showSeed();
}

bool SeedBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        showSeed();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        takeTypedSeed();
        stepSeed(document_, key == Qt::Key_Up);
        return true;
    }
    return false;
}

} // namespace warren

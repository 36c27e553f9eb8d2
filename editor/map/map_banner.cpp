#include "editor/map/map_banner.h"

#include "core/diagnose/condensing.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace warren {

MapBanner::MapBanner(Workbench& workbench, GenerationController& controller, MapCanvas& canvas, MapSize size)
    : QWidget(&canvas), workbench_(workbench), controller_(controller), canvas_(canvas),
      isBrief_(size == MapSize::Preview), headline_(plainLabel({})), detail_(plainLabel({})), button_(new QPushButton) {
    setObjectName(isBrief_ ? "previewBanner" : "mapBanner");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    headline_->setObjectName(objectName() + "Headline");
    button_->setObjectName(objectName() + "Button");
    button_->setFocusPolicy(Qt::TabFocus);
    QFont bold = headline_->font();
    bold.setBold(true);
    headline_->setFont(bold);
    for (QLabel* label : {headline_, detail_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    auto* row = new QHBoxLayout(this);
    const int padding = isBrief_ ? 4 : 10;
    row->setContentsMargins(padding + 6, padding, padding, padding);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(headline_);
    words->addWidget(detail_);
    row->addLayout(words, 1);
    row->addWidget(button_);

    auto* over = new QVBoxLayout(&canvas);
    over->setSizeConstraint(QLayout::SetNoConstraint);
    over->setContentsMargins(padding, padding, padding, padding);
    over->addWidget(this);
    over->addStretch(1);
    hide();

    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this, &MapBanner::showProgress);
    connect(&controller, &GenerationController::changed, this, &MapBanner::followController);
    connect(&controller, &GenerationController::progressed, this, [this] {
        if (!patience_.isActive()) {
            showProgress();
        }
    });
    connect(button_, &QPushButton::clicked, this, [this] {
        // Acting replaces `onClick_`.
        const auto act = onClick_;
        act();
    });
}

void MapBanner::followController() {
    if (controller_.state() == GenerationController::State::Running) {
        if (!patience_.isActive()) {
            patience_.start();
        }
        return;
    }
    patience_.stop();
    if (controller_.state() == GenerationController::State::Cancelled) {
        isFailure_ = false;
        say(tr("Cancelled"), controller_.shown() ? tr("The floor below is from an earlier run.") : QString(),
            tr("Generate"), [this] { controller_.regenerate(); });
    } else if (controller_.latest() && !controller_.latest()->isFound()) {
        showFailure(*controller_.latest());
    } else {
        hide();
        canvas_.setFaded(false);
    }
}

void MapBanner::showProgress() {
    const Progress& progress = controller_.progress();
    isFailure_ = false;
    say(tr("Generating\u2026"),
        progress.roomCount > 0 ? tr("%1 of %2 rooms placed").arg(progress.roomsPlaced).arg(progress.roomCount)
                               : QString(),
        tr("Cancel"), [this] { controller_.cancel(); });
}

void MapBanner::showFailure(const Generated& failed) {
    const bool isImpossible = failed.outcome.status == LayoutStatus::Impossible;
    const bool showsOlder = controller_.shown()->isFound();
    QString headline = isImpossible ? tr("This project cannot be laid out")
                                    : tr("No floor was found for seed %1").arg(static_cast<qulonglong>(failed.seed));
    if (isBrief_) {
        headline = showsOlder ? tr("Out of date") : tr("No floor");
    } else if (showsOlder) {
        headline += tr(". The last good floor is shown.");
    } else if (!failed.scenes.empty()) {
        headline += tr(". The rooms that fitted are shown.");
    }
    const Problems problems = condensed(failed.outcome.problems);
    const Problem first = problems.empty() ? Problem{} : problems.front();
    QString detail = qtText(first.message);
    if (problems.size() > 1) {
        detail += tr(" (%1 more under Problems)").arg(problems.size() - 1);
    }
    isFailure_ = true;
    if (isImpossible) {
        say(headline, detail, first.subjects.empty() ? QString() : tr("Show Cause"),
            [this, first] { workbench_.reveal(first.subjects); });
    } else {
        say(headline, detail, tr("New Seed"), [this] { workbench_.actions().find("map.newSeed")->trigger(); });
        canvas_.setFaded(showsOlder);
    }
}

void MapBanner::say(const QString& headline, const QString& detail, const QString& button,
                    std::function<void()> onClick) {
    headline_->setText(headline);
    detail_->setText(detail);
    detail_->setVisible(!isBrief_ && !detail.isEmpty());
    setToolTip(isBrief_ && !detail.isEmpty() ? plainTooltip(detail) : QString());
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    onClick_ = std::move(onClick);
    show();
    canvas_.setFaded(true);
}

void MapBanner::paintEvent(QPaintEvent* /*event*/) {
    const QColor& colour = isFailure_ ? theme().error : theme().accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    painter.setBrush(blended(theme().panel, colour, 0.14F));
    painter.drawRoundedRect(grown(rect(), -0.5), 6, 6);
}

} // namespace warren

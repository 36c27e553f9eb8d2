#include "editor/sweep/sweep_status.h"

#include "core/sweep/sweep_wording.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/icons.h"
#include "editor/sweep/summary_charts.h"
#include "editor/sweep/sweep_look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace warren {
namespace {

QString progressText(const SweepSession& session) {
    const std::uint64_t done = session.seeds().seedCount();
    QString ofAll = QObject::tr("%1 of %2").arg(shownNumber(done), shownSeedCount(session.seedsWanted()));
    if (session.state() == SweepSession::State::Finished) {
        return QObject::tr("%1 in %2 s").arg(shownSeedCount(done)).arg(session.milliseconds() / 1000, 0, 'f', 2);
    }
    if (session.state() == SweepSession::State::Cancelled) {
        return session.fault().isEmpty() ? QObject::tr("Cancelled after %1").arg(ofAll)
                                         : QObject::tr("Stopped after %1: %2").arg(ofAll, session.fault());
    }
    if (done == 0 || session.milliseconds() < 1000) {
        return ofAll;
    }
    const auto seconds =
        static_cast<std::uint64_t>(session.milliseconds() / 1000 * shareOf(session.seedsWanted() - done, done));
    return seconds < 100 ? QObject::tr("%1, about %2 s to go").arg(ofAll).arg(seconds + 1)
                         : QObject::tr("%1, about %2 min to go").arg(ofAll, shownNumber((seconds + 30) / 60));
}

QWidget* makeStaleBanner(SweepSession& session) {
    auto* banner = new QWidget;
    banner->setObjectName("sweepStale");
    auto* words =
        plainLabel(QObject::tr("The project has changed since this sweep, so a seed may now give another floor."));
    words->setWordWrap(true);
    auto* again = new QPushButton(QObject::tr("Sweep Again"));
    again->setObjectName("sweep.again");
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(words, 1);
    row->addWidget(again);
    QObject::connect(again, &QPushButton::clicked, &session, &SweepSession::startAgain);
    QObject::connect(&session, &SweepSession::changed, banner,
                     [&session, banner] { banner->setVisible(session.isStale()); });
    return banner;
}

/// `name` is empty while that part of the filter is off.
void addFilterChip(QToolBar& bar, SweepSession& session, const std::function<QString(const SeedFilter&)>& name,
                   const std::function<void(SeedFilter&)>& lift) {
    QAction* chip = bar.addAction(icon("close"), QString());
    chip->setToolTip(QObject::tr("Lift this filter"));
    QObject::connect(chip, &QAction::triggered, &session, [&session, lift] {
        SeedFilter filter = session.seeds().filter();
        lift(filter);
        session.setFilter(filter);
    });
    QObject::connect(&session, &SweepSession::relisted, chip, [&session, &bar, chip, name] {
        const QString text = name(session.seeds().filter());
        chip->setText(plainMenuText(bar.fontMetrics().elidedText(text, Qt::ElideRight, 240)));
        chip->setVisible(!text.isEmpty());
    });
}

QToolBar* makeFilterChips(SweepSession& session) {
    auto* bar = new QToolBar;
    bar->setObjectName("sweepFilters");
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({12, 12});
    addFilterChip(
        *bar, session,
        [](const SeedFilter& filter) { return filter.result ? qtText(labelOf(*filter.result)) : QString(); },
        [](SeedFilter& filter) { filter.result.reset(); });
    for (const Measure measure : allMeasures) {
        addFilterChip(
            *bar, session,
            [measure](const SeedFilter& filter) {
                const auto& range = filter.ranges[measure];
                return range ? QString(qtText(labelOf(measure)) + ' ' + shownValues(measure, *range)) : QString();
            },
            [measure](SeedFilter& filter) { filter.ranges[measure].reset(); });
    }
    addFilterChip(
        *bar, session,
        [&session](const SeedFilter& filter) {
            return filter.trait ? traitName(session.summary(), *filter.trait) : QString();
        },
        [](SeedFilter& filter) { filter.trait.reset(); });
    return bar;
}

/// When no seed has a layout the cards have nothing to show, so the cause is given here.
QLabel* makeFailureNote(SweepSession& session) {
    QLabel* note = plainLabel({}, "error");
    note->setObjectName("sweep.failure");
    note->setWordWrap(true);
    note->setContentsMargins(10, 0, 10, 6);
    QObject::connect(&session, &SweepSession::changed, note, [&session, note] {
        const SweepSummary& summary = session.summary();
        const bool shows = summary.laidOutCount() == 0 && !summary.firstProblems().empty();
        note->setText(shows ? qtText(summary.firstProblems().front().message) : QString());
        note->setVisible(shows);
    });
    return note;
}

} // namespace

QWidget* makeSweepStatus(SweepSession& session) {
    constexpr int progressSteps = 1000;
    auto* progress = new QProgressBar;
    progress->setObjectName("sweepProgress");
    progress->setRange(0, progressSteps);
    progress->setTextVisible(false);
    progress->setFixedHeight(3);
    QLabel* words = plainLabel({}, "muted");
    words->setObjectName("sweep.status");
    words->setMinimumSize(1, 30);
    QObject::connect(&session, &SweepSession::changed, words, [&session, progress, words] {
        const SeedList& seeds = session.seeds();
        const bool isRunning = session.state() == SweepSession::State::Running;
        progress->setValue(isRunning ? qRound(progressSteps * shareOf(seeds.seedCount(), session.seedsWanted())) : 0);
        words->setText(progressText(session) + (seeds.filter() == SeedFilter()
                                                    ? QString()
                                                    : QObject::tr(" · %1 shown").arg(shownNumber(seeds.rowCount()))));
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 0, 0, 0);
    row->addWidget(words);
    row->addWidget(makeFilterChips(session), 1);
    auto* status = new QWidget;
    auto* column = new QVBoxLayout(status);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeStaleBanner(session));
    column->addLayout(row);
    column->addWidget(makeFailureNote(session));
    column->addWidget(progress);
    return status;
}

} // namespace warren

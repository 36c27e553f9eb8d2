#include "editor/sweep/sweep_feature.h"

#include "editor/forms/widgets.h"
#include "editor/sweep/chart_column.h"
#include "editor/sweep/seed_grid.h"
#include "editor/sweep/sweep_status.h"
#include "editor/sweep/sweep_toolbar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include <ranges>

namespace warren {
namespace {

void sweepStarredSeeds(const Project& project, SweepSession& session) {
    std::vector<SeedRange> ranges;
    for (const Seed seed : project.starred | std::views::take(SweepSession::mostSeeds)) {
        ranges.push_back({seed, seed});
    }
    session.start(std::move(ranges));
    session.setFilter({});
}

void addRunActions(Workbench& workbench, SweepSession& session, SweepToolbar& toolbar) {
    workbench.actions()
        .add({.id = "sweep.start",
              .text = "Sweep Seeds",
              .tooltip = "Generate a range of seeds, and see what they all do.",
              .icon = "sweep",
              .shortcuts = {"F7"},
              .menu = "Sweep",
              .group = "run",
              .run =
                  [&] {
                      workbench.showPage(pages::sweep);
                      toolbar.startSweep();
                  }})
        ->setIconText("Sweep");
    workbench.actions().add({.id = "sweep.starred",
                             .text = "Sweep Starred Seeds",
                             .tooltip = "Fill the gallery with every starred seed, whatever its number.",
                             .menu = "Sweep",
                             .group = "run",
                             .run =
                                 [&] {
                                     workbench.showPage(pages::sweep);
                                     sweepStarredSeeds(workbench.document().committed(), session);
                                 },
                             .enabled = [&] { return !workbench.document().committed().starred.empty(); }});
    workbench.actions()
        .add({.id = "sweep.cancel",
              .text = "Cancel Sweep",
              .tooltip = "Stop, and keep the seeds that are done.",
              .icon = "stop",
              .shortcuts = {"Shift+F7"},
              .menu = "Sweep",
              .group = "run",
              .run = [&] { session.cancel(); },
              .enabled = [&] { return session.state() == SweepSession::State::Running; }})
        ->setIconText("Cancel");
}

void addGalleryActions(Workbench& workbench, SweepSession& session) {
    const Document& document = workbench.document();
    const SeedList& seeds = session.seeds();
    workbench.actions().add({.id = "sweep.star",
                             .text = "Star This Seed",
                             .tooltip = "Mark the open seed as one to come back to. Stars are saved with the project.",
                             .icon = "star",
                             .shortcuts = {"Ctrl+B"},
                             .menu = "Sweep",
                             .group = "star",
                             .run = [&] { session.toggleStar(document.committed().seed); },
                             .checked = [&] { return seeds.isStarred(document.committed().seed); }});
    const auto add = [&](ActionSpec spec) {
        spec.menu = "Sweep";
        spec.group = "show";
        spec.page = pages::sweep;
        return workbench.actions().add(std::move(spec));
    };
    add({.id = "sweep.starredOnly",
         .text = "Starred Only",
         .tooltip = "Show only the starred seeds of this sweep.",
         .icon = "star",
         .run =
             [&] {
                 SeedFilter filter = seeds.filter();
                 filter.starredOnly = !filter.starredOnly;
                 session.setFilter(filter);
             },
         .checked = [&] { return seeds.filter().starredOnly; }})
        ->setIconText("Starred");
    add({.id = "sweep.descending",
         .text = "Greatest First",
         .tooltip = "Turn the order of the gallery round.",
         .icon = "sort-descending",
         .run =
             [&] {
                 SeedOrder order = seeds.order();
                 order.descending = !order.descending;
                 session.setOrder(order);
             },
         .checked = [&] { return seeds.order().descending; }});
    add({.id = "sweep.showAll",
         .text = "Show All Seeds",
         .tooltip = "Lift every filter.",
         .shortcuts = {"Esc"},
         .run = [&] { session.setFilter({}); },
         .enabled = [&] { return seeds.filter() != SeedFilter(); }})
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

QWidget* makeSweepInvitation(Workbench& workbench) {
    const auto buttonFor = [&](const char* id) {
        QAction* action = workbench.actions().find(id);
        auto* button = new QPushButton(action->text());
        button->setObjectName(QString(id) + ".invitation");
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    };
    QPushButton* start = buttonFor("sweep.start");
    start->setProperty("primary", true);
    QPushButton* starred = buttonFor("sweep.starred");
    const Document& document = workbench.document();
    QObject::connect(&document, &Document::committedChanged, starred,
                     [&document, starred] { starred->setVisible(!document.committed().starred.empty()); });

    auto* invitation = new QWidget;
    auto* column = new QVBoxLayout(invitation);
    column->setSpacing(10);
    column->addStretch(2);
    for (QLabel* words :
         {plainLabel(QObject::tr("See what every seed does"), "heading"),
          plainLabel(QObject::tr("A sweep generates a range of seeds and shows them side by side,\nwith "
                                 "their verdicts, route lengths, template use and fixture rates."),
                     "muted")}) {
        words->setAlignment(Qt::AlignCenter);
        words->setWordWrap(true);
        column->addWidget(words);
    }
    column->addWidget(start, 0, Qt::AlignHCenter);
    column->addWidget(starred, 0, Qt::AlignHCenter);
    column->addStretch(3);
    return invitation;
}

QWidget* makeSweepPage(Workbench& workbench, SweepSession& session) {
    auto* grid = new SeedGrid(workbench.document(), session);
    QObject::connect(grid, &SeedGrid::mapWanted, &workbench, [&] { workbench.showPage(pages::map); });
    auto* gallery = new QWidget;
    auto* cells = new QGridLayout(gallery);
    cells->setContentsMargins(0, 0, 0, 0);
    cells->setSpacing(0);
    cells->addWidget(makeSweepStatus(session), 0, 0, 1, 2);
    cells->addWidget(grid, 1, 0);
    cells->addWidget(makeChartColumn(session), 1, 1);
    cells->setRowStretch(1, 1);

    auto* page = new QStackedWidget;
    page->setFocusPolicy(Qt::ClickFocus);
    page->addWidget(makeSweepInvitation(workbench));
    page->addWidget(gallery);
    QObject::connect(&session, &SweepSession::relisted, page, [&session, page, grid] {
        const bool isEmpty = session.state() == SweepSession::State::Empty;
        const bool hadFocus = page->hasFocus() || page->isAncestorOf(page->window()->focusWidget());
        if (page->currentIndex() != (isEmpty ? 0 : 1)) {
            page->setCurrentIndex(isEmpty ? 0 : 1);
            page->setFocusProxy(isEmpty ? nullptr : grid);
            if (hadFocus) {
                page->setFocus();
            }
        }
    });
    return page;
}

} // namespace

void installSweep(Workbench& workbench) {
    auto& session = *new SweepSession(workbench.document(), workbench.registry(), &workbench);
    auto* toolbar = new SweepToolbar(workbench, session);
    addRunActions(workbench, session, *toolbar);
    addGalleryActions(workbench, session);
    toolbar->addControls();
    // Not for each batch of seeds, which changes no command.
    QObject::connect(&session, &SweepSession::changed, &workbench,
                     [&, seen = std::tuple(session.state(), SeedFilter(), false)]() mutable {
                         const std::tuple now(session.state(), session.seeds().filter(),
                                              session.seeds().isStarred(workbench.document().committed().seed));
                         if (std::exchange(seen, now) != now) {
                             workbench.actions().refresh();
                         }
                     });
    workbench.addPage({.id = pages::sweep,
                       .title = QObject::tr("Sweep"),
                       .icon = "sweep",
                       .widget = makeSweepPage(workbench, session),
                       .toolbarExtra = toolbar});
}

} // namespace warren

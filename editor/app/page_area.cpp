#include "editor/app/page_area.h"

#include "editor/actions/menus.h"
#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace warren {

PageArea::PageArea(Workbench& workbench) : workbench_(workbench), tabs_(new QTabBar), pages_(new QStackedWidget) {
    tabs_->setObjectName("pageTabs");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    auto* viewBar = new QToolBar;
    viewBar->setIconSize({18, 18});
    for (const char* id : {"view.zoomOut", "view.zoomIn", "view.fit", "view.grid"}) {
        viewBar->addAction(workbench.actions().find(id));
    }
    auto* header = new QHBoxLayout;
    header->addWidget(tabs_, 1);
    header->addWidget(viewBar);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(pages_, 1);
    for (const Page& page : workbench.allPages()) {
        addPage(page);
    }

    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { workbench_.showPage(tabs_->tabData(index).toString()); });
    connect(&workbench, &Workbench::pageChanged, this, &PageArea::showCurrentPage);
    connect(&workbench.document(), &Document::selectionChanged, this, &PageArea::nameTabs);
    showCurrentPage();
}

void PageArea::addPage(const Page& page) {
    const int index = tabs_->addTab(icon(page.icon), page.title);
    tabs_->setTabData(index, page.id);
    tabs_->setTabToolTip(index, workbench_.actions().find("view.page." + page.id)->toolTip());

    auto* toolbar = new QToolBar;
    toolbar->setObjectName("toolbar." + page.id);
    toolbar->setIconSize({20, 20});
    fillToolbar(*toolbar, workbench_.actions(), page.id);
    if (page.toolbarExtra != nullptr) {
        toolbar->addSeparator()->setVisible(toolbar->actions().size() > 1);
        toolbar->addWidget(page.toolbarExtra);
    }
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(toolbar);
    column->addWidget(page.widget, 1);
    toolbar->setVisible(!toolbar->actions().isEmpty());
    pages_->addWidget(holder);

    QWidget* keyed = page.canvas != nullptr ? page.canvas : page.widget;
    holder->setFocusProxy(keyed);
    for (const auto& entry : workbench_.actions().entries()) {
        if (entry.spec.page == page.id || entry.spec.page == everyPage) {
            keyed->addAction(entry.action);
        }
    }
}

void PageArea::showCurrentPage() {
    if (const Page* page = workbench_.currentPage()) {
        const auto index = static_cast<int>(page - workbench_.allPages().data());
        tabs_->setCurrentIndex(index);
        pages_->setCurrentIndex(index);
        nameTabs();
        setFocusProxy(pages_->currentWidget());
        setFocus();
    }
}

void PageArea::nameTabs() {
    constexpr int widestName = 130;
    const Selection& selection = workbench_.document().selection();
    int index = 0;
    for (const Page& page : workbench_.allPages()) {
        const bool showsArtPart =
            page.id == pages::art && (selection.ids<TilesetId>().size() == 1 || selection.ids<ThemeId>().size() == 1);
        const QString name = showsArtPart                          ? qtText(selection.subjects.front().id)
                             : page.edits == SubjectKind::Template ? qtText(selection.templateId)
                             : page.edits == SubjectKind::Floor    ? qtText(selection.floor)
                                                                   : QString();
        const QString shortened = plainMenuText(fontMetrics().elidedText(name, Qt::ElideRight, widestName));
        tabs_->setTabText(index++, name.isEmpty() ? page.title : page.title + ": " + shortened);
    }
    // On a small screen every tab stays in view: the other tabs lose their subjects, then all lose their icons, and
    // last the current one loses its subject.
    const auto isCrowded = [this] { return tabs_->sizeHint().width() > tabs_->width(); };
    showIcons(true);
    if (isCrowded()) {
        for (index = 0; const Page& page : workbench_.allPages()) {
            if (index != tabs_->currentIndex()) {
                tabs_->setTabText(index, page.title);
            }
            ++index;
        }
        showIcons(!isCrowded());
    }
    if (const Page* current = workbench_.currentPage(); current != nullptr && isCrowded()) {
        tabs_->setTabText(tabs_->currentIndex(), current->title);
    }
}

void PageArea::showIcons(bool shows) {
    for (int index = 0; const Page& page : workbench_.allPages()) {
        if (tabs_->tabIcon(index).isNull() == shows) {
            tabs_->setTabIcon(index, shows ? icon(page.icon) : QIcon());
        }
        ++index;
    }
}

void PageArea::resizeEvent(QResizeEvent* /*event*/) {
    nameTabs();
}

} // namespace warren

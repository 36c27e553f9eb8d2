#include "editor/workbench/workbench.h"

#include "editor/host/plugins.h"

#include <QUndoStack>

namespace warren {

Workbench::Workbench() {
    Plugins plugins = loadPlugins(pluginFolders());
    registry_ = std::move(plugins.registry);
    setProblems("plugins", std::move(plugins.failures));

    const auto refresh = [this] { actions_.refresh(); };
    connect(&document_, &Document::committedChanged, this,
            [this] { actions_.setCurrentPage(document_.isOpen() ? currentPage_ : QString()); });
    connect(&document_, &Document::selectionChanged, this, refresh);
    connect(&document_.history(), &QUndoStack::indexChanged, this, refresh);
    connect(&document_, &Document::refused, this, &Workbench::notify);
}

Workbench::~Workbench() {
    // Services may use the document until they are gone.
    while (!children().isEmpty()) {
        delete children().last();
    }
}

void Workbench::addPage(Page page) {
    if (page.widget == nullptr) {
        page.widget = page.canvas;
    }
    if (page.canvas != nullptr) {
        const auto refresh = [this] { actions_.refresh(); };
        connect(page.canvas, &Canvas::toolChanged, this, refresh);
        connect(page.canvas, &Canvas::stateChanged, this, refresh);
    }
    if (pages_.empty()) {
        currentPage_ = page.id;
    }
    pages_.push_back(std::move(page));
}

QAction* Workbench::addTool(Canvas* canvas, Tool* tool, ActionSpec spec) {
    spec.onToolbar = true;
    spec.run = [canvas, tool] { canvas->setTool(tool); };
    spec.checked = [canvas, tool] { return canvas->tool() == tool; };
    return actions_.add(std::move(spec));
}

void Workbench::showPage(const QString& id) {
    if (id == currentPage_ || !std::ranges::contains(pages_, id, &Page::id)) {
        return;
    }
    if (Canvas* canvas = currentCanvas()) {
        canvas->cancelGesture();
    }
    currentPage_ = id;
    emit pageChanged();
    actions_.setCurrentPage(document_.isOpen() ? currentPage_ : QString());
}

const Page* Workbench::currentPage() const {
    const auto found = std::ranges::find(pages_, currentPage_, &Page::id);
    return found == pages_.end() ? nullptr : &*found;
}

Canvas* Workbench::currentCanvas() const {
    const Page* page = currentPage();
    return page != nullptr ? page->canvas : nullptr;
}

void Workbench::reveal(const std::vector<Subject>& subjects) {
    if (subjects.empty()) {
        return;
    }
    document_.select(subjects);
    const SubjectKind kind = subjects.front().kind;
    if (kind == SubjectKind::Tileset || kind == SubjectKind::Theme ||
        (kind == SubjectKind::Template && currentPage_ == pages::art)) {
        showPage(pages::art);
    } else if (kind == SubjectKind::Template) {
        showPage(pages::templates);
    } else if (kind == SubjectKind::Room || kind == SubjectKind::Connection ||
               (kind == SubjectKind::Floor && currentPage_ != pages::map)) {
        showPage(pages::graph);
    }
    emit revealed();
}

void Workbench::setProblems(const QString& source, Problems problems) {
    if (Problems& known = problems_[source]; known != problems) {
        known = std::move(problems);
        emit problemsChanged();
    }
}

Problems Workbench::problems() const {
    Problems all;
    for (const auto& [source, problems] : problems_) {
        all.insert(all.end(), problems.begin(), problems.end());
    }
    std::ranges::stable_sort(all, {}, &Problem::severity);
    return all;
}

} // namespace warren

#include "editor/panels/palette.h"

#include "core/edit/parts.h"
#include "editor/actions/menus.h"
#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"
#include "editor/project/part_commands.h"
#include "editor/project/part_icons.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace warren {
namespace {

struct PaletteEntry {
    QString text;
    /// Its menu or its kind, which a search reads too.
    QString place;
    QString keys;
    QIcon icon;
    std::function<void()> run;
};

/// Lower is better. Every word of the query must be found.
std::optional<int> matchRank(const PaletteEntry& entry, const QString& query, const QStringList& words) {
    int rank = 2;
    for (const QString& word : words) {
        if (!entry.text.contains(word, Qt::CaseInsensitive)) {
            if (!entry.place.contains(word, Qt::CaseInsensitive)) {
                return std::nullopt;
            }
            rank = 3;
        }
    }
    if (entry.text.startsWith(query, Qt::CaseInsensitive)) {
        return entry.text.size() == query.size() ? 0 : 1;
    }
    return rank;
}

/// A child of the window and no window of its own, so that it never takes the window's activation.
class Palette : public QFrame {
public:
    Palette(QWidget& window, std::vector<PaletteEntry> entries, const QString& prompt)
        : QFrame(&window), entries_(std::move(entries)), search_(new QLineEdit), list_(new QTreeWidget),
          focusedBefore_(window.focusWidget()) {
        setObjectName("palette");
        search_->setObjectName("palette.search");
        search_->setPlaceholderText(prompt);
        search_->setContextMenuPolicy(Qt::NoContextMenu);
        search_->installEventFilter(this);
        list_->setObjectName("palette.list");
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setIndentation(0);
        list_->setIconSize({20, 20});
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setFocusProxy(search_);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* column = new QVBoxLayout(this);
        column->addWidget(search_);
        column->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &Palette::showMatches);
        connect(list_, &QTreeWidget::itemClicked, this, &Palette::runCurrent);

        const QSize wanted = QSize(600, 400).boundedTo(window.size() * 0.8);
        setGeometry({{(window.width() - wanted.width()) / 2, 56}, wanted});
        showMatches();
        show();
        search_->setFocus();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut) {
            dismiss();
        }
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
            return QApplication::sendEvent(list_, event);
        case Qt::Key_Return:
        case Qt::Key_Enter:
            runCurrent();
            return true;
        case Qt::Key_Escape:
            dismiss();
            return true;
        default:
            return false;
        }
    }

private:
    void showMatches() {
        constexpr std::size_t mostRows = 150;
        const QString query = search_->text().simplified();
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        matches_.clear();
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (const auto rank = matchRank(entries_[index], query, words)) {
                matches_.emplace_back(*rank, index);
            }
        }
        std::ranges::sort(matches_);
        matches_.resize(std::min(matches_.size(), mostRows));
        list_->clear();
        for (const auto& [rank, index] : matches_) {
            const PaletteEntry& entry = entries_[index];
            auto* row = new QTreeWidgetItem(list_, {entry.text, entry.place, entry.keys});
            row->setIcon(0, entry.icon.isNull() ? paintedIcon([](auto&&...) {}) : entry.icon);
            row->setForeground(1, theme().mutedText);
            row->setForeground(2, theme().mutedText);
        }
        if (matches_.empty()) {
            (new QTreeWidgetItem(list_, {"Nothing matches."}))->setFlags(Qt::NoItemFlags);
        } else {
            list_->setCurrentItem(list_->topLevelItem(0));
        }
    }

    void runCurrent() {
        if (const auto row = static_cast<std::size_t>(list_->currentIndex().row()); row < matches_.size()) {
            const std::function<void()> run = entries_[matches_[row].second].run;
            dismiss();
            run();
        }
    }

    void dismiss() {
        search_->removeEventFilter(this);
        if (search_->hasFocus() && focusedBefore_) {
            focusedBefore_->setFocus();
        }
        hide();
        deleteLater();
    }

    std::vector<PaletteEntry> entries_;
    /// The rank and the entry of each row.
    std::vector<std::pair<int, std::size_t>> matches_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QPointer<QWidget> focusedBefore_;
};

/// A command of another page is on offer too, and opens that page.
std::vector<PaletteEntry> commandEntries(Workbench& workbench) {
    std::vector<PaletteEntry> entries;
    for (const auto* entry : inMenuOrder(workbench.actions())) {
        const ActionSpec& spec = entry->spec;
        const bool isElsewhere =
            workbench.document().isOpen() && !spec.page.isEmpty() && (!spec.enabled || spec.enabled());
        if (entry->action->isEnabled() || isElsewhere) {
            entries.push_back({spec.text, QString(spec.menu).replace('/', " › "),
                               entry->action->shortcut().toString(QKeySequence::NativeText), entry->action->icon(),
                               [&workbench, entry] {
                                   workbench.showPage(entry->spec.page);
                                   entry->action->trigger();
                               }});
        }
    }
    return entries;
}

std::vector<PaletteEntry> partEntries(Workbench& workbench) {
    const auto project = std::make_shared<const Project>(workbench.document().project());
    std::vector<PaletteEntry> entries;
    const auto add = [&](const Subject& part, const QIcon& picture) {
        const QString place = titleOf(part.kind) + (part.floor.empty() ? "" : " on " + qtText(part.floor));
        entries.push_back({qtText(part.id), place, {}, picture, [&workbench, part] { workbench.reveal({part}); }});
    };
    for (std::size_t index = 0; index < project->templates.size(); ++index) {
        add(Subject::of(project->templates[index]->id), templateIcon(project, index));
    }
    for (const SubjectKind kind :
         {SubjectKind::Floor, SubjectKind::Set, SubjectKind::Item, SubjectKind::Tileset, SubjectKind::Theme}) {
        for (const Subject& part : partsOf(*project, kind)) {
            add(part, kindIcon(kind));
        }
    }
    for (const Socket& socket : project->sockets) {
        add(Subject::of(socket.id), socketIcon(socket));
    }
    const QIcon roomIcon = kindIcon(SubjectKind::Room);
    for (const auto& floor : project->floors) {
        for (const Room& room : floor->rooms) {
            add(Subject::of(floor->id, room.id), roomIcon);
        }
    }
    return entries;
}

} // namespace

void installPalette(Workbench& workbench) {
    const auto opener = [&workbench](auto entries, const char* prompt) {
        return [&workbench, entries, prompt] {
            if (QWidget* window = QApplication::activeWindow()) {
                QWidget* owner = window->parentWidget() != nullptr ? window->parentWidget()->window() : window;
                owner->activateWindow();
                new Palette(*owner, entries(workbench), prompt);
            }
        };
    };
    workbench.actions().add({.id = "project.goTo",
                             .text = "Go To…",
                             .tooltip = "Jump to a template, set, socket, floor or room by its name.",
                             .icon = "search",
                             .shortcuts = {"Ctrl+P"},
                             .menu = "Project",
                             .group = "find",
                             .run = opener(partEntries, "Go to a template, set, socket, floor or room")});
    workbench.actions().add({.id = "help.palette",
                             .text = "Command Palette…",
                             .tooltip = "Find any command by its name.",
                             .icon = "search",
                             .shortcuts = {"Ctrl+Shift+P", "Ctrl+K"},
                             .menu = "Help",
                             .worksWithoutProject = true,
                             .run = opener(commandEntries, "Type a command")});
}

} // namespace warren

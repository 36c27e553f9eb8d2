#include "editor/actions/menus.h"

#include <QMenuBar>
#include <QToolBar>

#include <map>

namespace warren {
namespace {

QString topMenuOf(const ActionSpec& spec) {
    return spec.menu.section('/', 0, 0);
}

/// Menus that are not listed here go just before Help.
qsizetype rankOfMenu(const QString& name) {
    static const QStringList leading{"File", "Edit", "View", "Project", "Template", "Graph", "Map"};
    return leading.contains(name) ? leading.indexOf(name) : leading.size() + (name == "Help" ? 1 : 0);
}

} // namespace

std::vector<const ActionRegistry::Entry*> inMenuOrder(const ActionRegistry& actions) {
    // A group goes where its first action does.
    std::map<std::pair<QString, QString>, std::size_t> firstOfGroup;
    std::multimap<std::tuple<qsizetype, QString, std::size_t>, const ActionRegistry::Entry*> sorted;
    for (const auto& entry : actions.entries()) {
        const QString top = topMenuOf(entry.spec);
        const std::size_t group =
            firstOfGroup.try_emplace({entry.spec.menu, entry.spec.group}, sorted.size()).first->second;
        sorted.emplace(std::tuple(rankOfMenu(top), top, group), &entry);
    }
    std::vector<const ActionRegistry::Entry*> ordered;
    ordered.reserve(sorted.size());
    for (const auto& [place, entry] : sorted) {
        ordered.push_back(entry);
    }
    return ordered;
}

void fillMenuBar(QMenuBar& bar, const ActionRegistry& actions) {
    QHash<QString, QMenu*> menus;
    QHash<QMenu*, QString> lastGroup;
    const auto startGroup = [&](QMenu* menu, const QString& group) {
        if (!menu->isEmpty() && lastGroup[menu] != group) {
            menu->addSeparator();
        }
        lastGroup[menu] = group;
    };
    for (const auto* entry : inMenuOrder(actions)) {
        const ActionSpec& spec = entry->spec;
        const QString top = topMenuOf(spec);
        if (!menus.contains(top)) {
            menus[top] = bar.addMenu('&' + top);
        }
        if (!menus.contains(spec.menu)) {
            startGroup(menus[top], spec.group);
            QMenu* submenu = menus[top]->addMenu(spec.menu.section('/', 1));
            menus[spec.menu] = submenu;
        }
        QMenu* menu = menus[spec.menu];
        menu->setObjectName("menu." + spec.menu);
        menu->setToolTipsVisible(true);
        startGroup(menu, spec.group);
        menu->addAction(entry->action);
    }
}

void fillToolbar(QToolBar& bar, const ActionRegistry& actions, const QString& page) {
    const ActionSpec* last = nullptr;
    for (const auto* entry : inMenuOrder(actions)) {
        if (entry->spec.onToolbar && entry->spec.page == page) {
            if (last != nullptr && (last->group != entry->spec.group || last->menu != entry->spec.menu)) {
                bar.addSeparator();
            }
            bar.addAction(entry->action);
            last = &entry->spec;
        }
    }
}

} // namespace warren

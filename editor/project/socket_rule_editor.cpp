#include "editor/project/socket_rule_editor.h"

#include "core/constraints/socket_table.h"
#include "core/edit/socket_rules.h"
#include "core/problems/wording.h"
#include "editor/drawing/map_palette.h"
#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"
#include "editor/project/part_icons.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace warren {
namespace {

constexpr int plainColumn = 0;
constexpr int wildcardColumn = 1;
constexpr int firstSocketColumn = 2;

std::string pluginOf(const Socket& socket) {
    return socket.rule ? socket.rule->plugin : std::string();
}

/// A row for each socket, ticked where that socket says that it fits.
class SocketFitModel : public QAbstractTableModel {
public:
    SocketFitModel(Workbench& workbench, const QCheckBox& agree, QObject* parent)
        : QAbstractTableModel(parent), workbench_(workbench), agree_(agree) {}

    RuleSides sides() const { return agree_.isChecked() ? RuleSides::Both : RuleSides::One; }

    void refresh() {
        const std::vector<Socket>& now = workbench_.document().project().sockets;
        selected_ = workbench_.document().selection().ids<SocketId>();
        if (now.size() != sockets_.size()) {
            beginResetModel();
            sockets_ = now;
            endResetModel();
        } else if (!now.empty()) {
            sockets_ = now;
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(sockets_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rowCount() + firstSocketColumn;
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        if (!cell.isValid()) {
            return {};
        }
        return pluginOf(socketAt(cell.row())).empty() ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::ItemIsEnabled;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const int number = orientation == Qt::Vertical ? section : section - firstSocketColumn;
        if (number < 0 || number >= rowCount()) {
            return role == Qt::DisplayRole ? section == plainColumn ? tr("Plain") : tr("Any") : QVariant();
        }
        const Socket& socket = socketAt(number);
        if (role == Qt::DecorationRole) {
            return socketIcon(socket);
        }
        if (role == Qt::ToolTipRole) {
            return plainTooltip(qtText(socket.id));
        }
        return role == Qt::DisplayRole && orientation == Qt::Vertical ? qtText(socket.id) : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (!cell.isValid()) {
            return {};
        }
        const Socket& own = socketAt(cell.row());
        if (role == Qt::CheckStateRole) {
            return isTicked(cell) ? Qt::Checked : Qt::Unchecked;
        }
        if (role == Qt::BackgroundRole && disagrees(cell)) {
            return withAlpha(theme().error, 0.55F);
        }
        if (role == Qt::BackgroundRole && std::ranges::contains(selected_, own.id)) {
            return withAlpha(theme().accent, 0.18F);
        }
        if (role == Qt::ToolTipRole) {
            return plainTooltip(qtText(inWords(cell)));
        }
        return role == Qt::AccessibleTextRole ? qtText(inWords(cell)) : QVariant();
    }

    bool setData(const QModelIndex& cell, const QVariant& value, int role) override {
        if (role != Qt::CheckStateRole || !flags(cell).testFlag(Qt::ItemIsUserCheckable)) {
            return false;
        }
        Document& document = workbench_.document();
        const bool fits = value.toInt() == Qt::Checked;
        const SocketId own = socketAt(cell.row()).id;
        const Socket* other = partnerOf(cell);
        return document.apply(tr("Change Socket Rule"),
                              cell.column() == wildcardColumn
                                  ? withWildcard(document.committed(), own, fits, sides())
                                  : withSocketFit(document.committed(), own,
                                                  other != nullptr ? std::optional(other->id) : std::nullopt, fits,
                                                  sides()));
    }

private:
    const Socket& socketAt(int number) const { return sockets_[static_cast<std::size_t>(number)]; }
    const Socket* partnerOf(const QModelIndex& cell) const {
        return cell.column() < firstSocketColumn ? nullptr : &socketAt(cell.column() - firstSocketColumn);
    }

    bool isTicked(const QModelIndex& cell) const {
        const Socket& own = socketAt(cell.row());
        return cell.column() == wildcardColumn ? own.rule && own.rule->fitsAny && pluginOf(own).empty()
                                               : askSocket(own, partnerOf(cell), workbench_.registry()).fits;
    }

    bool disagrees(const QModelIndex& cell) const {
        const Socket* other = partnerOf(cell);
        return other != nullptr &&
               isTicked(cell) != askSocket(*other, &socketAt(cell.row()), workbench_.registry()).fits;
    }

    std::string inWords(const QModelIndex& cell) const {
        const Socket& own = socketAt(cell.row());
        const Socket* other = partnerOf(cell);
        const std::string partner = other != nullptr               ? fmt::format("{}", other->id)
                                    : cell.column() == plainColumn ? "doors with no socket"
                                                                   : "every socket";
        return fmt::format("{} {} {}.{}{}", own.id, isTicked(cell) ? "fits" : "does not fit", partner,
                           disagrees(cell) ? fmt::format(" {} says otherwise, and both must agree.", partner) : "",
                           pluginOf(own).empty() ? "" : fmt::format(" The rule '{}' decides this.", pluginOf(own)));
    }

    Workbench& workbench_;
    const QCheckBox& agree_;
    std::vector<Socket> sockets_;
    std::vector<SocketId> selected_;
};

void sizeSocketTable(QTableView& table) {
    constexpr int mostRowsShown = 8;
    const int cell = table.fontMetrics().height() + 8;
    for (QHeaderView* header : {table.horizontalHeader(), table.verticalHeader()}) {
        header->setMinimumSectionSize(cell);
        header->setDefaultSectionSize(cell);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setTextElideMode(Qt::ElideRight);
    }
    table.verticalHeader()->setMaximumWidth(4 * cell + 8);
    table.horizontalHeader()->setFixedHeight(cell);
    for (const int column : {plainColumn, wildcardColumn}) {
        table.setColumnWidth(column, table.horizontalHeader()->sectionSizeHint(column));
    }
    table.setFixedHeight((std::min(table.model()->rowCount(), mostRowsShown) + 1) * cell + 2 * table.frameWidth() +
                         table.horizontalScrollBar()->sizeHint().height());
}

void addRuleChoice(Form& form, Workbench& workbench, const SocketFitModel& model) {
    const auto chosen = [&document = workbench.document()] {
        std::vector<std::string> plugins;
        for (const SocketId& id : document.selection().ids<SocketId>()) {
            plugins.push_back(pluginOf(*findById(document.project().sockets, id)));
        }
        return plugins;
    };
    const auto choose = [&workbench, &model](Project& project, const std::string& plugin) {
        for (const SocketId& id : workbench.document().selection().ids<SocketId>()) {
            project = withSocketPlugin(std::move(project), id, plugin, workbench.registry(), model.sides());
        }
    };
    form.addChoice(
        {"socket.rule", QObject::tr("Rule"), QObject::tr("What decides which doors this socket fits."), chosen, choose},
        [&workbench] {
            std::vector<Choice> choices{{"", QObject::tr("The table below")}};
            for (const auto& [id, rule] : workbench.registry().socketRules) {
                choices.push_back({id, QObject::tr("Plugin: %1").arg(qtText(id))});
            }
            return choices;
        });
    form.addNote([&rules = workbench.registry().socketRules, chosen] {
        const std::vector<std::string> plugins = chosen();
        if (plugins.empty() || plugins.front().empty()) {
            return QString();
        }
        const auto rule = rules.find(plugins.front());
        return rule != rules.end() ? qtText(rule->second->description())
                                   : QObject::tr("No plugin supplies this rule, so nothing can be generated.");
    });
}

} // namespace

void addSocketRules(Form& form, Workbench& workbench) {
    auto* agree = new QCheckBox(QObject::tr("Keep both sides in agreement"));
    agree->setObjectName("socket.agree");
    agree->setToolTip(QObject::tr("Change the other socket's answer too. Sockets that disagree are an error."));
    agree->setChecked(true);

    auto* table = new QTableView;
    auto* model = new SocketFitModel(workbench, *agree, table);
    table->setObjectName("socket.fits");
    table->setAccessibleName(QObject::tr("What each socket fits"));
    table->setModel(model);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setCornerButtonEnabled(false);

    form.addHeading(QObject::tr("What fits what"));
    addRuleChoice(form, workbench, *model);
    form.addRow({}, table);
    form.addRow({}, agree);
    form.onRefresh([table, model] {
        model->refresh();
        sizeSocketTable(*table);
    });
}

} // namespace warren

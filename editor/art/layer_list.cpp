#include "editor/art/layer_list.h"

#include "core/edit/art_edits.h"
#include "core/model/limits.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace warren {
namespace {

class LayerList : public Form {
public:
    explicit LayerList(ArtSession& session) : Form(session.document()), session_(session) {
        auto* header = new QWidget;
        buttons_ = new QHBoxLayout(header);
        buttons_->setContentsMargins(0, 0, 0, 0);
        buttons_->setSpacing(0);
        buttons_->addWidget(plainLabel(tr("Layers"), "title"), 1);
        addButtons();
        addRow({}, header);
        list_->setObjectName("art.layers");
        list_->setAccessibleName(tr("Layers"));
        list_->setToolTip(tr("Untick a layer to hide it while you paint. The map and exports still have it."));

        addRow({}, list_, [this] { return count() > 0; });
        addNote([this] { return count() > 0 ? QString() : tr("None yet. Painting adds the first."); });
        addSettings();
        onRefresh([this] { showLayers(); });
        connect(list_, &QListWidget::currentRowChanged, this,
                [this](int row) { session_.setLayer(count() - 1 - static_cast<std::size_t>(row)); });
        connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            const std::size_t layer = count() - 1 - static_cast<std::size_t>(list_->row(item));
            session_.setHidden(session_.document().currentTemplate()->art[layer], item->checkState() == Qt::Unchecked);
        });
        connect(&session, &ArtSession::layerChanged, this, &Form::refresh, Qt::QueuedConnection);
    }

private:
    std::size_t count() const {
        const RoomTemplate* drawn = session_.document().currentTemplate();
        return drawn != nullptr ? drawn->art.size() : 0;
    }

    RoomTemplate& edited(Project& project) const {
        return project.templates[indexOf(project.templates, session_.document().selection().templateId).value()].edit();
    }

    /// `change` gives the layer to paint afterwards.
    void addButton(const QString& name, const QString& label, const std::function<bool()>& enabled,
                   const std::function<std::size_t(RoomTemplate&, std::size_t)>& change) {
        QToolButton* button = iconButton("art.layer." + name, name, label);
        buttons_->addWidget(button);
        onRefresh([=, this] { button->setEnabled(session_.document().currentTemplate() != nullptr && enabled()); });
        connect(button, &QToolButton::clicked, this, [=, this] {
            Project project = session_.document().committed();
            const std::size_t next = change(edited(project), session_.layer());
            session_.document().apply(label, std::move(project));
            session_.setLayer(next);
        });
    }

    void addButtons() {
        const auto swapWith = [](RoomTemplate& room, std::size_t layer, std::size_t other) {
            std::swap(room.art[layer], room.art[other]);
            return other;
        };
        addButton(
            "add", tr("Add Layer"), [this] { return count() < limits::artLayers; },
            [](RoomTemplate& room, std::size_t /*layer*/) {
                addArtLayer(room);
                return room.art.size() - 1;
            });
        addButton(
            "move-up", tr("Raise Layer"), [this] { return session_.layer() + 1 < count(); },
            [=](RoomTemplate& room, std::size_t layer) { return swapWith(room, layer, layer + 1); });
        addButton(
            "move-down", tr("Lower Layer"), [this] { return session_.layer() > 0; },
            [=](RoomTemplate& room, std::size_t layer) { return swapWith(room, layer, layer - 1); });
        addButton(
            "delete", tr("Delete Layer"), [this] { return count() > 0; },
            [](RoomTemplate& room, std::size_t layer) {
                room.art.erase(room.art.begin() + static_cast<std::ptrdiff_t>(layer));
                return layer;
            });
    }

    void addSettings() {
        const Edited<ArtLayer> current{
            [this](const auto& visit) {
                if (count() > 0) {
                    visit(session_.document().currentTemplate()->art[session_.layer()]);
                }
            },
            [this](Project& project, const auto& change) { change(edited(project).art[session_.layer()]); }};
        addText(current.property<std::string>(
            {"art.layer.name", tr("Name"), tr("Layers of one name become one layer in an export.")}, &ArtLayer::name,
            [](ArtLayer& layer, const std::string& name) { layer.name = name.empty() ? layer.name : name; }));
        current
            .keyword({"art.layer.role", tr("Drawn"), tr("Where the layer lies among the theme's tiles and the party.")},
                     &ArtLayer::role, {tr("Over the theme"), tr("Replaces theme"), tr("Above the party")})
            .addTo(*this);
        addNumber(
            current.plain({"art.layer.opacity", tr("Opacity"), tr("From 0, clear, to 1, solid.")}, &ArtLayer::opacity),
            {0, 1, 0.1});
    }

    void showLayers() {
        const QSignalBlocker quiet(list_);
        setRowCount(*list_, count());
        for (int row = 0; static_cast<std::size_t>(row) < count(); ++row) {
            const ArtLayer& shown =
                session_.document().currentTemplate()->art[count() - 1 - static_cast<std::size_t>(row)];
            QListWidgetItem* item = list_->item(row);
            item->setText(qtText(shown.name));
            item->setCheckState(session_.isHidden(shown) ? Qt::Unchecked : Qt::Checked);
        }
        fitToRows(*list_, 4);
        list_->setCurrentRow(list_->count() - 1 - static_cast<int>(session_.layer()));
    }

    ArtSession& session_;
    QHBoxLayout* buttons_ = nullptr;
    QListWidget* list_ = new QListWidget;
};

} // namespace

QWidget* makeLayerList(ArtSession& session) {
    return new LayerList(session);
}

} // namespace warren

#include "editor/templates/tool_options_bar.h"

#include "core/model/limits.h"
#include "editor/forms/qt_text.h"
#include "editor/templates/socket_choices.h"
#include "editor/templates/template_canvas.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace warren {
namespace {

class ToolOptionsBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ToolOptionsBar)

public:
    ToolOptionsBar(TemplateCanvas& canvas, const QList<QAction*>& selectionActions)
        : canvas_(canvas), row_(new QHBoxLayout(this)) {
        row_->setContentsMargins(6, 0, 0, 0);
        brushSize_ = addCount("template.brush_size", &DrawingOptions::brushSize, greatestBrushSize, tr("Size "),
                              tr("The width of the brush, in tiles ([ and ])"));
        row_->addWidget(socketLabel_);
        row_->addWidget(socket_);
        socket_->setObjectName("template.new_door_socket");
        socket_->setToolTip(tr("The socket for new doors"));
        socket_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        socket_->setMinimumContentsLength(7);
        doorLength_ = addCount("template.new_door_length", &DrawingOptions::doorLength, limits::templateSide,
                               tr("Length "), tr("The length of the door that slides along a new line"));
        for (QAction* action : selectionActions) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            row_->addWidget(button);
        }
        row_->addStretch();

        connect(socket_, &QComboBox::activated, this, [this] {
            const SocketId chosen(socket_->currentData().toString().toStdString());
            change(&DrawingOptions::socket, chosen.empty() ? std::nullopt : std::optional(chosen));
            canvas_.setFocus();
        });
        connect(&canvas.board(), &DrawingBoard::optionsChanged, this, &ToolOptionsBar::showValues);
        connect(&canvas.board(), &DrawingBoard::drawingChanged, this, &ToolOptionsBar::showWhatApplies);
        connect(&canvas, &Canvas::toolChanged, this, &ToolOptionsBar::showWhatApplies);
        showValues();
        showWhatApplies();
    }

private:
    template <class T>
    void change(T DrawingOptions::* option, const T& value) {
        DrawingOptions options = canvas_.board().options();
        options.*option = value;
        canvas_.board().setOptions(std::move(options));
    }

    QSpinBox* addCount(const QString& name, int DrawingOptions::* option, int greatest, const QString& prefix,
                       const QString& tooltip) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(1, greatest);
        box->setPrefix(prefix);
        box->setToolTip(tooltip);
        connect(box, &QSpinBox::valueChanged, this, [this, option](int value) { change(option, value); });
        row_->addWidget(box);
        return box;
    }

    void showValues() {
        const DrawingOptions options = canvas_.board().options();
        for (const auto& [box, value] : {std::pair{brushSize_, options.brushSize}, {doorLength_, options.doorLength}}) {
            if (box->value() != value) {
                box->setValue(value);
            }
        }
        socket_->clear();
        for (const Choice& choice : doorSocketChoices(canvas_.board().document().project())) {
            socket_->addItem(choice.icon, choice.text, qtText(choice.value));
        }
        socket_->setCurrentIndex(socket_->findData(qtText(options.socket.value_or(SocketId()))));
    }

    void showWhatApplies() {
        const Tool* tool = canvas_.tool();
        const TemplateTools& tools = canvas_.tools();
        brushSize_->setVisible(tool == &tools.brush || tool == &tools.eraser || tool == &tools.line);
        for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
            button->setVisible(tool == &tools.select);
        }
        socketLabel_->setVisible(tool == &tools.door);
        socket_->setVisible(tool == &tools.door);
        doorLength_->setVisible(tool == &tools.door && canvas_.board().shown().room.doors.mode == DoorMode::Hybrid);
    }

    TemplateCanvas& canvas_;
    QHBoxLayout* row_;
    QLabel* socketLabel_ = new QLabel(tr("New doors"));
    QComboBox* socket_ = new QComboBox;
    QSpinBox* brushSize_ = nullptr;
    QSpinBox* doorLength_ = nullptr;
};

} // namespace

QWidget* makeToolOptionsBar(TemplateCanvas& canvas, const QList<QAction*>& selectionActions) {
    return new ToolOptionsBar(canvas, selectionActions);
}

} // namespace warren

#include "editor/overlay_controls/overlay_bars.h"

#include "editor/drawing/overlays/legend.h"
#include "editor/fixtures/fixture_icons.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace warren {
namespace {

class VerdictButton final : public QAbstractButton {
public:
    explicit VerdictButton(const GenerationController& controller) : controller_(controller) {
        setObjectName("verdict");
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        connect(&controller, &GenerationController::changed, this, [this] { follow(); });
        follow();
    }

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance(tr("Unwinnable")) + 52, 26}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor& colour = theme().*colour_;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF pill(4.5, (height() - 24) / 2.0, width() - 6, 24);
        painter.setPen(QPen(colour, hasFocus() ? 2 : 1));
        painter.setBrush(blended(theme().window, colour, 0.16F));
        painter.drawRoundedRect(pill, 12, 12);
        warren::icon(symbol_, colour).paint(&painter, QRect(11, height() / 2 - 8, 16, 16));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme().text);
        painter.drawText(pill.adjusted(24, 0, -6, 0), Qt::AlignCenter, text());
    }

private:
    void say(const QString& title, const QString& meaning, const QString& symbol, QColor Theme::* colour) {
        symbol_ = symbol;
        colour_ = colour;
        setText(title);
        setToolTip(plainTooltip(meaning));
        update();
    }

    /// Only the project as it is now has a verdict: an older one is never left standing.
    void follow() {
        if (controller_.state() == GenerationController::State::Running) {
            say(tr("Checking…"), tr("The dungeon is being generated and checked."), "generate", &Theme::mutedText);
        } else if (!controller_.isUpToDate()) {
            say(tr("No verdict"), tr("There is no floor to check."), "info", &Theme::mutedText);
        } else if (const std::optional<Reach>& reach = controller_.latest()->outcome.reach; !reach) {
            say(tr("No verdict"), tr("Each floor needs a start room and a goal room."), "info", &Theme::mutedText);
        } else {
            const auto index = static_cast<std::size_t>(reach->verdict);
            const bool hasCause = reach->verdict != Verdict::Safe && !reach->problems.empty();
            say(titleOf(reach->verdict),
                meaningOf(reach->verdict) + '\n' +
                    (hasCause ? qtText(reach->problems.front().message) : tr("Click to see the route.")),
                std::array{"ok", "warning", "error", "unknown"}.at(index),
                std::array{&Theme::success, &Theme::error, &Theme::error, &Theme::warning}.at(index));
        }
    }

    const GenerationController& controller_;
    QString symbol_;
    QColor Theme::* colour_ = &Theme::mutedText;
};

class LegendStrip final : public QWidget {
public:
    LegendStrip() {
        setObjectName("legend");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setLegend(Legend legend) {
        legend_ = std::move(legend);
        legend_.font = font();
        legend_.font->setPixelSize(11);
        QStringList words;
        for (const Legend::Entry& entry : legend_.entries) {
            words << entry.text;
        }
        setAccessibleDescription(words.join(", "));
        fitHeight();
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitHeight(); }
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        legend_.paint(painter, rect(), mapPalette());
    }

private:
    void fitHeight() { setFixedHeight(std::min(100, qRound(legend_.heightFor(width())))); }

    Legend legend_;
};

QString routeWords(const OverlayView& view, const Reach* reach) {
    if (reach == nullptr) {
        return QObject::tr("There is no route without a floor that has a start and a goal.");
    }
    if (!view.route) {
        return QObject::tr("Tracing the route…");
    }
    const std::vector<RoutePlan::Step>& steps = view.route->steps;
    if (steps.empty()) {
        return QObject::tr("No route. ") +
               (reach->problems.empty() ? meaningOf(reach->verdict) : qtText(reach->problems.front().message));
    }
    if (view.step) {
        return QObject::tr("Step %1 of %2: ").arg(*view.step + 1).arg(steps.size()) + steps[*view.step].words;
    }
    return view.route->isFatal ? QObject::tr("Fatal route, ending at step %1: ").arg(steps.size()) + steps.back().words
                               : QObject::tr("Winning route in %1 %2. Step through it with the arrows.")
                                     .arg(steps.size())
                                     .arg(steps.size() == 1 ? "step" : "steps");
}

QHBoxLayout* barLayout(QWidget* bar) {
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(4);
    return row;
}

} // namespace

QWidget* makeVerdictButton(Workbench& workbench, const GenerationController& controller, OverlaySession& session) {
    auto* button = new VerdictButton(controller);
    QObject::connect(button, &QAbstractButton::clicked, &session, [&workbench, &session] {
        workbench.showPage(pages::map);
        session.showRoute(true);
    });
    return button;
}

QWidget* makeRouteBar(Workbench& workbench, OverlaySession& session) {
    auto* bar = new QWidget;
    bar->setObjectName("route.bar");
    QHBoxLayout* row = barLayout(bar);
    for (const char* id : {"route.previous", "route.next"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(workbench.actions().find(id));
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    QLabel* words = plainLabel({});
    QLabel* warning = plainLabel({}, "error");
    words->setObjectName("route.words");
    warning->setObjectName("route.warning");
    for (QLabel* label : {words, warning}) {
        label->setWordWrap(true);
        // Two lines always, so that the map keeps still from step to step.
        label->setMinimumSize(1, 2 * label->fontMetrics().lineSpacing());
        row->addWidget(label, 1);
    }
    auto* other = new QPushButton;
    other->setObjectName("route.other");
    row->addWidget(other);
    QToolButton* close = iconButton("route.close", "close", QObject::tr("Hide the route"));
    row->addWidget(close);
    QObject::connect(close, &QToolButton::clicked, &session,
                     [&session] { session.setShown(Overlay::RouteLine, false); });
    QObject::connect(other, &QPushButton::clicked, &session,
                     [&session] { session.showRoute(!session.view().route || !session.view().route->isFatal); });

    QObject::connect(&session, &OverlaySession::changed, bar, [=, &session] {
        const OverlayView& view = session.view();
        const bool isFatal = view.route && view.route->isFatal;
        const bool strands = isFatal && (!view.step || view.route->strandsAt(*view.step));
        for (QLabel* label : {words, warning}) {
            label->setText(routeWords(view, session.reach()));
            label->setVisible((label == warning) == strands);
        }
        other->setText(isFatal ? QObject::tr("Winning Route") : QObject::tr("Fatal Route"));
        other->setVisible(session.reach() != nullptr && !session.reach()->fatal.empty());
        bar->setVisible(view.shows(Overlay::RouteLine));
    });
    bar->hide();
    return bar;
}

QWidget* makeLegendBar(Workbench& workbench, const OverlaySession& session) {
    auto* bar = new QWidget;
    QHBoxLayout* row = barLayout(bar);
    QToolButton* button = iconButton("overlays.menu", "overlays", QObject::tr("Choose what is drawn over the map"));
    button->setText(QObject::tr("Overlays"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->setToolTipsVisible(true);
    for (const std::string_view word : keywords<Overlay>) {
        button->menu()->addAction(workbench.actions().find("overlay." + qtText(word)));
    }
    auto* strip = new LegendStrip;
    row->addWidget(button);
    row->addSpacing(6);
    row->addWidget(strip, 1, Qt::AlignVCenter);
    const auto follow = [strip, &session, &document = workbench.document()] {
        const OverlayView& view = session.view();
        const bool hasLegend = view.scene && view.shows(Overlay::Legend);
        strip->setLegend(hasLegend ? legendOf(view, view.scene->indexOfFloor(document.selection().floor)) : Legend{});
    };
    QObject::connect(&session, &OverlaySession::changed, strip, follow);
    QObject::connect(&workbench.document(), &Document::selectionChanged, strip, follow);
    return bar;
}

} // namespace warren

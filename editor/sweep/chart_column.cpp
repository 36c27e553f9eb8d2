#include "editor/sweep/chart_column.h"

#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"
#include "editor/sweep/histogram_chart.h"
#include "editor/sweep/summary_charts.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

std::string unusedTemplatesFlag(const SweepSummary& summary) {
    const auto count = std::ranges::count(summary.templates(), std::uint64_t{0}, &TemplateUse::rooms);
    return count == 0 ? "" : counted(count, "template") + " unused";
}

std::string shortFixturesFlag(const SweepSummary& summary) {
    const auto count = std::ranges::count_if(summary.fixtures(), &FixtureRate::fallsShort);
    return count == 0 ? "" : counted(count, "fixture setting") + " not met";
}

/// Stands near the top for a chart that is out of sight further down, and scrolls to it.
QToolButton* makeChartFlag(SweepSession& session, QScrollArea* charts, QWidget* chart,
                           std::string (*words)(const SweepSummary&)) {
    auto* flag = new QToolButton;
    flag->setObjectName(chart->objectName() + ".flag");
    flag->setIcon(icon("warning", &Theme::warning));
    flag->setIconSize({14, 14});
    flag->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    flag->setToolTip(QObject::tr("Show which"));
    QObject::connect(flag, &QToolButton::clicked, charts, [=] { charts->verticalScrollBar()->setValue(chart->y()); });
    QObject::connect(&session, &SweepSession::changed, flag, [&session, flag, words] {
        flag->setText(session.summary().laidOutCount() > 0 ? qtText(words(session.summary())) : QString());
        flag->setVisible(!flag->text().isEmpty());
    });
    return flag;
}

} // namespace

QWidget* makeChartColumn(SweepSession& session) {
    auto* charts = new QScrollArea;
    charts->setObjectName("sweepCharts");
    charts->setWidgetResizable(true);
    charts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    charts->setFocusPolicy(Qt::NoFocus);
    charts->setFixedWidth(236);

    auto* body = new QWidget;
    body->setObjectName("panelBody");
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(10, 4, 8, 10);
    column->setSpacing(4);
    ShareChart* fixtures = makeFixtureChart(session);
    ShareChart* templates = makeTemplateChart(session);
    column->addWidget(makeResultChart(session));
    column->addWidget(makeChartFlag(session, charts, templates, unusedTemplatesFlag));
    column->addWidget(makeChartFlag(session, charts, fixtures, shortFixturesFlag));
    for (const Measure measure : allMeasures) {
        column->addWidget(new HistogramChart(session, measure));
    }
    column->addWidget(fixtures);
    column->addWidget(templates);
    column->addStretch(1);
    charts->setWidget(body);
    return charts;
}

} // namespace warren

#pragma once

#include <QWidget>

#include <optional>

namespace warren {

/// A titled chart whose bars can be hovered, clicked, and reached with the arrow keys and Space.
class BarChart : public QWidget {
    Q_OBJECT

public:
    virtual int barCount() const = 0;
    /// What answers the pointer for a bar.
    virtual QRect areaOfBar(int bar) const = 0;

protected:
    static constexpr int titleHeight = 24;

    explicit BarChart(const QString& name);

    virtual QString tooltipOf(int bar) const = 0;
    /// `extends` with Shift held.
    virtual void pick(int bar, bool extends) = 0;
    virtual void paintBars(QPainter& painter, const QRect& exposed) const = 0;

    /// The note stands at the title's right. `help` is the tooltip of both.
    void setTitle(const QString& title, const QString& note, const QString& help);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    std::optional<int> barAt(QPoint at) const;

    QString title_;
    QString note_;
    QString help_;
    /// Under the pointer, or where the keys have got to.
    std::optional<int> current_;
};

} // namespace warren

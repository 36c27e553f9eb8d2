#pragma once

#include <QLabel>
#include <QTimer>

namespace warren {

/// A passing message. It lies on the hint in the status bar, so that it hides none of the work.
class Toast : public QLabel {
public:
    /// `hint` is blank while a message shows.
    Toast(QWidget& window, QWidget& hint);

    void say(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget& hint_;
    QTimer timer_;
};

} // namespace warren

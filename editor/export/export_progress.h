#pragma once

#include <QWidget>

class QProgressBar;

namespace warren {

/// A bar and a Cancel button for the status bar. It is hidden except during a long export.
class ExportProgress : public QWidget {
    Q_OBJECT

public:
    ExportProgress();

    void showDone(std::size_t done, std::size_t count);

signals:
    void cancelled();

private:
    QProgressBar* bar_;
};

} // namespace warren

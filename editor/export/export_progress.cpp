#include "editor/export/export_progress.h"

#include "editor/forms/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace warren {

ExportProgress::ExportProgress() : bar_(new QProgressBar) {
    setObjectName("export.progress");
    bar_->setAccessibleName(tr("Export progress"));
    bar_->setFixedSize(180, fontMetrics().height() + 2);
    auto* cancel = new QToolButton;
    cancel->setObjectName("export.cancel");
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Stop the export, and leave its folder as it was."));
    // Or the status bar would grow, and the canvas jump.
    cancel->setFixedHeight(bar_->height());
    cancel->setStyleSheet("padding: 0 6px");
    connect(cancel, &QToolButton::clicked, this, &ExportProgress::cancelled);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(plainLabel(tr("Exporting")));
    row->addWidget(bar_);
    row->addWidget(cancel);
    hide();
}

void ExportProgress::showDone(std::size_t done, std::size_t count) {
    bar_->setMaximum(static_cast<int>(count));
    bar_->setValue(static_cast<int>(done));
    show();
}

} // namespace warren

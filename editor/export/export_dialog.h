#pragma once

#include "core/extension/exporter.h"

#include <QDialog>
#include <QDir>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace warren {

/// Asks for a format, a folder and the format's options. It starts from the project's last export in each format.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// A folder that is typed without a root starts at `home`. There must be an exporter.
    ExportDialog(const Registry& registry, Project project, const QDir& home, QWidget* parent);

    /// Its options are those that differ from their defaults.
    ExportSettings settings() const;

private:
    QWidget* makeDetails();
    void showFormat(int row);
    QWidget* editorFor(const ExportOption& option);
    void browse();

    std::vector<ExporterInfo> formats_;
    /// Holds what was entered for the formats that are not on show.
    Project project_;
    QDir home_;
    const ExporterInfo* shown_ = nullptr;
    Fields options_;
    QLabel* description_;
    QLineEdit* folder_;
    QGridLayout* optionRows_;
};

} // namespace warren

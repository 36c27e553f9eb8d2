#pragma once

#include "editor/generation/generation_controller.h"

#include <QAbstractButton>

namespace warren {

/// A button that shows a project's first floor, generated on a worker thread, over its name and description.
class ProjectCard : public QAbstractButton {
public:
    static constexpr QSize cardSize{316, 296};

    ProjectCard(const QString& title, QString about, Project project);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString about_;
    /// Until the first painting, which starts the generating.
    std::optional<Project> project_;
    GenerationController generation_;
};

} // namespace warren

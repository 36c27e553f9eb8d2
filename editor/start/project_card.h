#pragma once

#include "editor/generation/generation_controller.h"

#include <QAbstractButton>

namespace warren {

/// A button that shows a project's first floor, generated on a worker thread, over its name and description.
class ProjectCard : public QAbstractButton {
public:
    ProjectCard(const QString& title, QString about, Project project);

    bool hasPicture() const { return generation_.shown() != nullptr; }

protected:
    /// Keeps it tall enough for the whole description.
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont titleFont() const;
    int descriptionTop() const;

    QString about_;
    /// Until the first painting, which starts the generating.
    std::optional<Project> project_;
    GenerationController generation_;
};

} // namespace warren

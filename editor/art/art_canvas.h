#pragma once

#include "editor/art/art_surface.h"

namespace warren {

enum class ArtToolKind : std::uint8_t { Stamp, Rectangle, Fill, Eraser, Picker };

/// The middle of the Art page: the selected tileset or theme, or else the current template.
class ArtCanvas : public Canvas {
    Q_OBJECT

public:
    explicit ArtCanvas(ArtSession& session);

    ArtSession& session() const { return session_; }
    Tool* toolOf(ArtToolKind kind) const { return tools_[static_cast<std::size_t>(kind)].get(); }
    /// Null when the project has nothing to show.
    std::shared_ptr<ArtSurface> surface() const;

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;
    QRectF contentBounds() const override;
    void pointerMoved(const PointerEvent& event) override;
    void showEvent(QShowEvent* event) override;

private:
    void dropSurface();

    ArtSession& session_;
    std::vector<std::unique_ptr<Tool>> tools_;
    /// Made when first needed, so that a hidden page costs nothing.
    mutable std::shared_ptr<ArtSurface> surface_;
    std::optional<Subject> fittedTo_;
};

} // namespace warren

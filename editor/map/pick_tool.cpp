#include "editor/map/pick_tool.h"
#include "editor/look/theme.h"

#include <QPainter>

#include <set>

namespace warren {
namespace {

class PickGesture final : public Gesture {
public:
    PickGesture(MapCanvas& canvas, Document& document, MapSize size, const PointerEvent& press)
        : canvas_(canvas), document_(document), pans_(size == MapSize::Preview), press_(press), latest_(press) {}

    void update(const PointerEvent& event) override {
        latest_ = event;
        if (pans_ && event.dragged) {
            canvas_.setView({canvas_.view().centre + press_.at - event.at, canvas_.view().zoom});
        }
    }

    void finish(const PointerEvent& event) override {
        if (!event.dragged) {
            click();
        } else if (!pans_ && canvas_.scene() != nullptr) {
            selectIn(Box::spanning(press_.cell(), event.cell()));
        }
    }

    void cancel() override {}

    void paint(QPainter& painter) const override {
        if (latest_.dragged && !pans_) {
            const QColor& colour = mapPalette().selection;
            painter.setPen(QPen(colour, 0));
            painter.setBrush(withAlpha(colour, 0.15F));
            painter.drawRect(QRectF(press_.at, latest_.at).normalized());
        }
    }

private:
    /// With Shift or Ctrl, the rooms and connections that were selected stay.
    std::vector<Subject> kept() const {
        std::vector<Subject> subjects;
        if (press_.shift() || press_.control()) {
            std::ranges::copy_if(document_.selection().subjects, std::back_inserter(subjects),
                                 [](const Subject& subject) { return !subject.floor.empty(); });
        }
        return subjects;
    }

    void click() {
        std::vector<Subject> subjects = kept();
        if (const auto subject = canvas_.subjectAt(press_.cell()); subject && std::erase(subjects, *subject) == 0) {
            subjects.push_back(*subject);
        }
        document_.select(std::move(subjects));
    }

    void selectIn(Box tiles) {
        std::vector<Subject> subjects = kept();
        std::set<std::pair<SubjectKind, std::string>> known;
        for (const Subject& subject : subjects) {
            known.emplace(subject.kind, subject.id);
        }
        for (const std::uint32_t room : canvas_.scene()->roomsIn(tiles)) {
            if (Subject subject = canvas_.subjectOf(room); known.emplace(subject.kind, subject.id).second) {
                subjects.push_back(std::move(subject));
            }
        }
        document_.select(std::move(subjects));
    }

    MapCanvas& canvas_;
    Document& document_;
    bool pans_;
    PointerEvent press_;
    PointerEvent latest_;
};

class PickTool final : public Tool {
public:
    PickTool(MapCanvas& canvas, Document& document, MapSize size) : canvas_(canvas), document_(document), size_(size) {}

    std::unique_ptr<Gesture> press(const PointerEvent& event) override {
        return event.button == Qt::LeftButton ? std::make_unique<PickGesture>(canvas_, document_, size_, event)
                                              : nullptr;
    }
    bool doubleClick(const PointerEvent& event) override {
        return event.button == Qt::LeftButton && canvas_.openTemplateAt(event.cell());
    }
    QString hint() const override {
        return QObject::tr(
            "Click a room to select it: P pins it and R rerolls it. Double-click opens its template. Space+drag pans.");
    }

private:
    MapCanvas& canvas_;
    Document& document_;
    MapSize size_;
};

} // namespace

std::unique_ptr<Tool> makePickTool(MapCanvas& canvas, Document& document, MapSize size) {
    return std::make_unique<PickTool>(canvas, document, size);
}

} // namespace warren

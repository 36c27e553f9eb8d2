#pragma once

#include "editor/forms/form.h"

namespace warren {

/// The templates whose properties show: those selected, or else the current one.
class SelectedTemplates {
public:
    explicit SelectedTemplates(Document& document) : document_(&document) {}

    Document& document() const { return *document_; }

    std::vector<TemplateId> ids() const {
        std::vector<TemplateId> ids = document_->selection().ids<TemplateId>();
        if (ids.empty() && document_->currentTemplate() != nullptr) {
            ids.push_back(document_->currentTemplate()->id);
        }
        return ids;
    }

    /// What `get` gives for each, leaving out those for which it gives nothing.
    template <class T>
    std::vector<T> read(const std::function<std::optional<T>(const RoomTemplate&)>& get) const {
        std::vector<T> values;
        for (const TemplateId& id : ids()) {
            const RoomTemplate* room = findById(document_->project().templates, id);
            if (auto value = room != nullptr ? get(*room) : std::nullopt) {
                values.push_back(std::move(*value));
            }
        }
        return values;
    }

    void change(Project& project, const std::function<void(RoomTemplate&)>& edit) const {
        for (const TemplateId& id : ids()) {
            if (const auto index = indexOf(project.templates, id)) {
                edit(project.templates[*index].edit());
            }
        }
    }

    /// A row of a form. It applies only to the templates for which `get` gives a value.
    template <class T>
    Property<T> property(const QString& id, const QString& label, const QString& tooltip,
                         const std::function<std::optional<T>(const RoomTemplate&)>& get,
                         const std::function<void(RoomTemplate&, const T&)>& set) const {
        return {id, label, tooltip, [*this, get] { return read<T>(get); },
                [*this, get, set](Project& project, const T& value) {
                    change(project, [&](RoomTemplate& room) {
                        if (get(room)) {
                            set(room, value);
                        }
                    });
                }};
    }

private:
    Document* document_;
};

} // namespace warren

#pragma once

#include "core/model/keywords.h"
#include "editor/forms/form.h"

namespace warren {

/// A property with its choices, which forms and menus both offer.
struct ChoiceProperty {
    Property<std::string> property;
    std::function<std::vector<Choice>()> choices;

    void addTo(Form& form) const { form.addChoice(property, choices); }
};

/// What a property is called.
struct PropertyWords {
    QString id;
    QString label;
    QString tooltip;
};

/// The things of one kind that a form edits together, and the properties that can be made of them.
template <class Entry>
struct Edited {
    std::function<void(const std::function<void(const Entry&)>&)> visit;
    std::function<void(Project&, const std::function<void(Entry&)>&)> change;

    template <class Get>
    auto each(Get get) const {
        std::vector<std::remove_cvref_t<std::invoke_result_t<Get, const Entry&>>> values;
        visit([&](const Entry& entry) { values.push_back(std::invoke(get, entry)); });
        return values;
    }

    template <class T>
    Property<T> property(const PropertyWords& words, const std::function<T(const Entry&)>& get,
                         const std::function<void(Entry&, const T&)>& set) const {
        return {words.id, words.label, words.tooltip, [self = *this, get] { return self.each(get); },
                [self = *this, set](Project& project, const T& value) {
                    self.change(project, [&](Entry& entry) { set(entry, value); });
                }};
    }

    template <class T>
    Property<T> plain(const PropertyWords& words, T Entry::* member) const {
        return property<T>(words, member, [member](Entry& entry, const T& value) { entry.*member = value; });
    }

    /// A share of 0 to 1, shown as 0 to 100.
    Property<int> percent(const PropertyWords& words, double Entry::* member) const {
        return property<int>(
            words, [member](const Entry& entry) { return qRound(entry.*member * 100); },
            [member](Entry& entry, const int& value) { entry.*member = value / 100.0; });
    }

    /// An empty value stands for none.
    template <class IdType>
    Property<std::string> optionalId(const PropertyWords& words, std::optional<IdType> Entry::* member) const {
        return property<std::string>(
            words, [member](const Entry& entry) { return (entry.*member).value_or(IdType()).text(); },
            [member](Entry& entry, const std::string& value) {
                entry.*member = value.empty() ? std::nullopt : std::optional(IdType(value));
            });
    }

    /// Zero stands for none.
    Property<int> optionalCount(const PropertyWords& words, std::optional<int> Entry::* member) const {
        return property<int>(
            words, [member](const Entry& entry) { return (entry.*member).value_or(0); },
            [member](Entry& entry, const int& value) {
                entry.*member = value > 0 ? std::optional(value) : std::nullopt;
            });
    }

    /// Only those that pass a test.
    Edited where(const std::function<bool(const Entry&)>& passes) const {
        const auto guarded = [passes](const auto& use) {
            return [passes, &use](auto& entry) {
                if (passes(entry)) {
                    use(entry);
                }
            };
        };
        return {[all = visit, guarded](const auto& use) { all(guarded(use)); },
                [all = change, guarded](Project& project, const auto& use) { all(project, guarded(use)); }};
    }

    /// Something that each of them holds. `reach` is a member, or a function that gives a reference into an entry.
    template <class Reach>
    auto within(Reach reach) const {
        using Inner = std::remove_cvref_t<std::invoke_result_t<Reach, Entry&>>;
        return Edited<Inner>{
            [all = visit, reach](const auto& use) { all([&](const Entry& entry) { use(std::invoke(reach, entry)); }); },
            [all = change, reach](Project& project, const auto& use) {
                all(project, [&](Entry& entry) { use(std::invoke(reach, entry)); });
            }};
    }

    /// `texts` are in the enum's order.
    template <class Enum>
    ChoiceProperty keyword(const PropertyWords& words, Enum Entry::* member, const QStringList& texts) const;
};

template <class Enum>
std::optional<Enum> enumOfKeyword(std::string_view word) {
    const auto found = std::ranges::find(keywords<Enum>, word);
    return found == keywords<Enum>.end() ? std::nullopt
                                         : std::optional(static_cast<Enum>(found - keywords<Enum>.begin()));
}

template <class Enum>
std::vector<Choice> keywordChoices(const QStringList& texts) {
    std::vector<Choice> choices;
    for (const QString& text : texts) {
        choices.push_back({std::string(keywords<Enum>.at(choices.size())), text});
    }
    return choices;
}

template <class Entry>
template <class Enum>
ChoiceProperty Edited<Entry>::keyword(const PropertyWords& words, Enum Entry::* member,
                                      const QStringList& texts) const {
    return {property<std::string>(
                words, [member](const Entry& entry) { return std::string(keywordOf(entry.*member)); },
                [member](Entry& entry, const std::string& word) {
                    entry.*member = enumOfKeyword<Enum>(word).value_or(entry.*member);
                }),
            [texts] { return keywordChoices<Enum>(texts); }};
}

/// The selected parts of one kind. With no floor or template selected, the current one stands in.
template <class IdType>
std::vector<IdType> idsInHand(const Document& document) {
    std::vector<IdType> ids = document.selection().ids<IdType>();
    if constexpr (std::is_same_v<IdType, FloorId>) {
        if (ids.empty() && document.currentFloor() != nullptr) {
            ids.push_back(document.selection().floor);
        }
    } else if constexpr (std::is_same_v<IdType, TemplateId>) {
        if (ids.empty() && document.currentTemplate() != nullptr) {
            ids.push_back(document.selection().templateId);
        }
    }
    return ids;
}

/// For `Form::addName`: the part in hand, if there is just one.
template <class IdType>
std::optional<Subject> lonePartInHand(const Document& document) {
    const std::vector<IdType> ids = idsInHand<IdType>(document);
    return ids.size() == 1 ? std::optional(Subject::of(ids.front())) : std::nullopt;
}

/// The entries of one of the project's lists that `idsInHand` names.
template <class Stored>
auto partsInHand(const Document& document, std::vector<Stored> Project::* list) {
    using Part = std::remove_cvref_t<decltype(valueOf(std::declval<const Stored&>()))>;
    using PartId = decltype(Part::id);
    const auto visitEach = [&document, list](const auto& visit) {
        for (const PartId& id : idsInHand<PartId>(document)) {
            if (const Part* part = findById(document.project().*list, id)) {
                visit(*part);
            }
        }
    };
    const auto changeEach = [&document, list](Project& project, const auto& change) {
        for (const PartId& id : idsInHand<PartId>(document)) {
            Stored& stored = (project.*list)[indexOf(project.*list, id).value()];
            if constexpr (std::is_same_v<Stored, Part>) {
                change(stored);
            } else {
                change(stored.edit());
            }
        }
    };
    return Edited<Part>{visitEach, changeEach};
}

} // namespace warren

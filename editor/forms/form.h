#pragma once

#include "editor/document/document.h"

#include <QIcon>
#include <QWidget>

#include <functional>

class QGridLayout;

namespace warren {

/// One row of a form.
template <class T>
struct Property {
    /// The editor's object name, such as "room.set".
    QString id;
    QString label;
    QString tooltip;
    /// The value of each selected thing. None hides the row, and values that differ show as "Mixed".
    std::function<std::vector<T>()> read;
    /// Sets the value on each selected thing, in a copy of the project. It becomes one undo step.
    std::function<void(Project&, const T&)> write;
};

struct Choice {
    /// What `read` and `write` deal in, such as an id or a keyword.
    std::string value;
    QString text;
    QIcon icon;
};

template <class T>
struct Range {
    T least;
    T greatest;
    T step = 1;
    /// Shown in place of `least`, such as "No limit".
    QString leastText;
};

/// Compact rows of properties that keep themselves in step with the document.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(Document& document, QWidget* parent = nullptr);

    using Condition = std::function<bool()>;
    void addHeading(const QString& text, const Condition& shown = {});
    /// Muted words across the form, hidden while empty.
    void addNote(const std::function<QString()>& text);
    /// With no label, the widget spans the form.
    void addRow(const QString& label, QWidget* widget, const Condition& shown = {});

    /// The name of the one selected thing; `rename` may refuse. The renamed thing stays selected.
    void addName(const QString& id, const std::function<std::optional<Subject>()>& subject,
                 const std::function<EditResult(const Project&, const Subject&, const std::string&)>& rename);
    void addText(const Property<std::string>& property);
    void addParagraph(const Property<std::string>& property);
    void addCheck(const Property<bool>& property);
    void addInteger(const Property<int>& property, const Range<int>& range);
    void addNumber(const Property<double>& property, const Range<double>& range, int decimals = 2);
    /// A value that is not among the choices shows as missing.
    void addChoice(const Property<std::string>& property, const std::function<std::vector<Choice>()>& choices);

    /// Runs whenever the form reads the document again, for widgets of your own.
    void onRefresh(std::function<void()> update);
    /// Call it when something that `read` depends on changes outside the document.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    template <class T>
    void bind(const Property<T>& property, QWidget* editor, std::function<void(const std::optional<T>&)> show,
              bool labelled = true);
    template <class T>
    void commit(const Property<T>& property, const T& value, bool merges);
    template <class Box, class T>
    void addSpinBox(Box* box, const Property<T>& property, const Range<T>& range);

    Document& document_;
    /// Not a QFormLayout: in Qt 6.4 that writes out of bounds when it has hidden rows and wrapping text.
    QGridLayout* rows_;
    std::vector<std::function<void()>> updates_;
    bool refreshing_ = false;
    /// An edit that also changes the selection is announced twice, and need be read only once.
    std::uint64_t revisionRead_ = 0;
};

} // namespace warren

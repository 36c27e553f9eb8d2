#pragma once

#include <memory>
#include <utility>

namespace warren {

/// An immutable value whose copies share storage, so that copying a project for undo or a worker thread is cheap.
template <class T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// Gives this handle a fresh copy to change. Each call copies and may free the last copy,
    /// so finish with it before calling again or copying the handle.
    T& edit() {
        auto copy = std::make_shared<T>(*value_);
        value_ = copy;
        return *copy;
    }

    bool sharesStorageWith(const Shared& other) const { return value_ == other.value_; }
    friend bool operator==(const Shared& a, const Shared& b) { return a.sharesStorageWith(b) || *a == *b; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace warren

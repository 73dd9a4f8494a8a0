#pragma once

#include "panels/properties/sheet_rows.h"

#include <list>

namespace populace {

/// For a selected activity or its performer: each species that lists it, with the chance that a
/// member takes part. It is hidden for any other selection.
class ActivityChances : public QWidget {
    Q_OBJECT
public:
    explicit ActivityChances(Document& document, QWidget* parent = nullptr);

private:
    /// One entry in a species' list of activities.
    struct Listing {
        Handle species;
        std::string id; ///< The species'.
        PropertyPath chance;

        bool operator==(const Listing&) const = default;
    };

    struct Row {
        SheetEditor editor;
        std::optional<SheetRow> widgets;
    };

    std::vector<Listing> findListings() const;
    void refresh();
    void rebuild();

    Document& document_;
    std::vector<Listing> listings_;
    std::list<Row> rows_; ///< One for each listing. Their widgets refer to them.
    QWidget* page_ = nullptr;
};

} // namespace populace

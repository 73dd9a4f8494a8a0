#pragma once

#include "document/document.h"

#include <QAbstractItemModel>

namespace populace {

/// The world's own row, then a heading for each kind of entity that it has, with those under it.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit OutlineModel(const Document& document, QObject* parent = nullptr);

    /// None for a heading.
    std::optional<Handle> handleAt(const QModelIndex& index) const;
    QModelIndex indexOf(Handle handle) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Branch {
        Kind kind = Kind::Settings;
        std::vector<Handle> handles;

        bool operator==(const Branch&) const = default;
    };

    void refresh();

    const Document& document_;
    std::vector<Branch> branches_;
};

} // namespace populace

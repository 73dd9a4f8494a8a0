#pragma once

#include "schema/property.h"

#include <QString>

// How numbers, ranges and names are typed in a sheet.
namespace populace {

/// Formats a value with the user's decimal point.
QString formatValue(const Property& property, const Value& value);

/// Parses a number in the user's locale or with either decimal point, `1.1 to 1.6`, `1.1..1.6` and
/// the property's names. Anything else is returned as text, for the document to reject with its
/// reason.
Value parseTypedValue(const Property& property, const QString& text);

/// A relative change to a number, which keeps the differences within a selection: `*0.8`, `/2`,
/// `+2`, or `+-2` to subtract.
struct RelativeEdit {
    double factor = 1;
    double addend = 0;

    /// None for any other text.
    static std::optional<RelativeEdit> parse(const QString& text);

    double applyTo(double number) const;
    /// Both ends of a range change. What is not a number stays as it is.
    Value applyTo(const Property& property, const Value& value) const;
};

/// The ends of a number, a range or a named number. None for anything else.
std::optional<Range> extentOf(const Property& property, const Value& value);

} // namespace populace

#pragma once

#include <QByteArray>
#include <QString>

namespace seula::test {

/// Hands the bytes to a parser as a user's file. Returns the message with which it refuses them, if it does.
QString feed(const QString& parser, const QByteArray& bytes);

}  // namespace seula::test

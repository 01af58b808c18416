#pragma once

#include <QByteArrayView>
#include <nlohmann/json.hpp>

namespace seula {

/// Of a user's file. Throws UserError if it is so deep that copying it could overflow the stack.
nlohmann::json parseJson(QByteArrayView bytes);

}  // namespace seula

// Stands in for the logger's way of posting to a server, which would load Node's HTTP at each start.
module.exports = () => Object.assign(() => {}, { level: false });

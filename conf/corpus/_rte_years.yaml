years:
  rte1:
    folder: rte
    files: {dev: [rte1_dev.xml, "rte1*dev*.xml", "dev*.xml"]}
  rte2:
    folder: rte
    files: {dev: [rte2_dev.xml, "rte2*dev*.xml"]}
